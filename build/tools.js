import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT = dirname(dirname(fileURLToPath(import.meta.url)))

/** @param {...string} path Within the project. @returns {any} */
export function readJson(...path) {
  return JSON.parse(readFileSync(join(PROJECT, ...path), 'utf8'))
}

/**
 * Runs a program without a shell. If it fails it has said why, so this process ends with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options) {
  const { error, status } = spawnSync(program, args, { cwd: PROJECT, stdio: 'inherit', ...options })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Runs a package's own command through Node, which needs no `.cmd` file on Windows.
 * @param {string} name
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function runTool(name, args, env) {
  const script = join(PROJECT, 'node_modules', name, readJson('node_modules', name, 'package.json').bin[name])
  run(process.execPath, [script, ...args], { env: { ...process.env, ...env } })
}
