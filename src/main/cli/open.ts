import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InvalidArgumentError, type Command } from 'commander'
import { electronForDesktop, launchGame } from '../../../build/launch.js'
import { ADDRESS_RULE, mayListenOn } from '../phones/addresses'
import { complain } from './exit'
import { seedOption } from './options'

const APP_FOLDER = join(fileURLToPath(import.meta.url), '..', '..', '..')

function privateAddress(text: string): string {
  if (mayListenOn(text)) return text
  throw new InvalidArgumentError(`It must be ${ADDRESS_RULE}.`)
}

async function open(
  file: string | undefined,
  { seed, phonesAddress }: { seed?: number; phonesAddress?: string },
): Promise<void> {
  try {
    if (file !== undefined && !existsSync(file)) throw new Error(`${file}: there is no such file or command.`)
    const args = [...(file === undefined ? [] : [resolve(file)]), ...(seed === undefined ? [] : [`--seed=${seed}`])]
    if (phonesAddress) args.push(`--phones-address=${phonesAddress}`)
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
    .option('--phones-address <address>', 'where to listen for phones, once they are turned on', privateAddress)
    .helpCommand(true)
    .action(open)
}
