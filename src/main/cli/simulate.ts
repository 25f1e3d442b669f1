import { InvalidArgumentError, type Command } from 'commander'
import { rivalsAmong } from '../../core/rules/rivals'
import { SKILLS, type Skill } from '../../core/rules/schema'
import { MAX_SEATS, SEATS } from '../../core/seats'
import { MAX_ROUNDS, simulate } from '../../core/simulation/simulation'
import { formatReport } from '../../core/text/format-report'
import { seedOption, wholeNumber } from './options'
import { loadMode, requireSeats, RULES_HELP, twistOption } from './rules-argument'

const BAR_WIDTH = 30
const USUAL_ROUNDS = 200
const CLEAR_LINE = '\r\x1b[K'

interface SimulateOptions {
  bots?: Skill[]
  rounds: number
  seed: number
  twist?: string[]
  json?: boolean
}

function parseBots(list: string): Skill[] {
  const words = list.split(',').map((word) => word.trim())
  if (words.length > MAX_SEATS) throw new InvalidArgumentError(`There are at most ${MAX_SEATS} seats.`)
  return words.map((word) => {
    const skill = SKILLS.find((known) => known === word.toLowerCase())
    if (!skill) throw new InvalidArgumentError(`"${word}" should be one of ${SKILLS.join(', ')}.`)
    return skill
  })
}

function showProgress(done: number, total: number): void {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')
  process.stderr.write(done < total ? `${CLEAR_LINE}${bar} ${Math.floor((100 * done) / total)}%` : CLEAR_LINE)
}

function run(file: string, options: SimulateOptions, command: Command): void {
  const mode = loadMode(file, options.twist)
  if (!mode) return
  const seats = SEATS.slice(0, mode.rules.max_players)
  const rivals = rivalsAmong(mode.rules, seats.length)
  const { bots = seats.map((seat) => rivals[seat] ?? 'normal'), rounds, seed, json } = options
  requireSeats(command, mode, bots.length)
  const report = simulate(mode, { bots, rounds, seed }, process.stderr.isTTY ? showProgress : undefined)
  console.log(json ? JSON.stringify(report) : formatReport(report))
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('let bots play many rounds, and report on the balance')
    .argument('<rules>', RULES_HELP)
    .option('--bots <list>', 'a skill for each seat, such as hard,easy (default: normal in every seat)', parseBots)
    .option('--rounds <n>', 'rounds to play', wholeNumber(1, MAX_ROUNDS), USUAL_ROUNDS)
    .addOption(seedOption().default(1))
    .addOption(twistOption())
    .option('--json', 'print JSON')
    .action(run)
}
