import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { requireDesktop } from './linux.js'
import { announcedRuntime, sandboxFlags } from './runtime.js'

/** The program to run, once it is known that its window can open. @returns {string} */
export function electronForDesktop() {
  const { executable } = announcedRuntime()
  requireDesktop(executable)
  return executable
}

/**
 * Runs the built game until it closes, and gives its exit status.
 * @param {string} executable
 * @param {string} appFolder
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export async function launchGame(executable, appFolder, args) {
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const game = spawn(executable, [...sandboxFlags(), appFolder, ...args], { env, stdio: 'inherit' })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => game.kill(signal))
  const [status] = await once(game, 'exit')
  return status ?? 1
}
