import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const CLI = fileURLToPath(new URL('../../../out/main/cli.js', import.meta.url))

/** Runs the built command line on plain Node. */
export function viboras(args: string[], options: { cwd?: string; input?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', ...options })
  return { status, stdout, stderr }
}
