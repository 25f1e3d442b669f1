import { execFile, type ExecFileOptions } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PROJECT } from '../e2e/harness/game'

export const IS_ROOT = process.getuid!() === 0
export const REPLAYS = join(PROJECT, 'test/fixtures/replays')

/** Gives what the command printed, and throws if it failed. */
export async function output([program, ...args]: string[], options: ExecFileOptions = {}) {
  return String((await promisify(execFile)(program, args, options)).stdout).trim()
}

export function asRoot(command: string[]) {
  return output([...(IS_ROOT ? [] : ['sudo']), ...command])
}

export function builtPackage(ending: string) {
  const dist = join(PROJECT, 'dist')
  const name = readdirSync(dist).find((each) => each.endsWith(ending))
  if (!name) throw new Error(`dist/ has no ${ending} package.`)
  return join(dist, name)
}

export function goldenReplay() {
  return join(
    REPLAYS,
    readdirSync(REPLAYS).find((name) => name.endsWith('.viboras'))!,
  )
}
