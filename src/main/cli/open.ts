import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Command } from 'commander'
import { electronForDesktop, launchGame } from '../../../build/launch.js'
import { complain } from './exit'
import { seedOption } from './options'

const APP_FOLDER = join(fileURLToPath(import.meta.url), '..', '..', '..')

async function open(file: string | undefined, { seed }: { seed?: number }): Promise<void> {
  try {
    if (file !== undefined && !existsSync(file)) throw new Error(`${file}: there is no such file or command.`)
    const args = [...(file === undefined ? [] : [resolve(file)]), ...(seed === undefined ? [] : [`--seed=${seed}`])]
    process.exitCode = await launchGame(electronForDesktop(), APP_FOLDER, args)
  } catch (error) {
    complain((error as Error).message)
  }
}

/** `viboras` without a subcommand opens the game. */
export function addOpen(program: Command): void {
  program
    .argument('[file]', 'a rule file or a replay to open the game with')
    .addOption(seedOption())
    .helpCommand(true)
    .action(open)
}
