import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from 'playwright-core'
import { electronRuntime } from '../../../build/runtime.js'
import { SETTINGS_FORMAT } from '../../../src/main/storage/settings-format'
import { Game, type Display } from '../../e2e/harness'
import { PROJECT } from '../../e2e/harness/game'
import { untilItWorks } from '../../e2e/harness/until'

export const BLANK = join(import.meta.dirname, 'blank')
export const SEED = 1
/** Linux counts processor time in hundredths of a second. */
const MS_PER_JIFFY = 10

export interface Scenario {
  rules: string
  /** Of seat 1; the others are normal bots. */
  occupant: 'player' | 'normal'
  /** Contents by path within the profile. */
  files?: Record<string, string>
}

export interface Launch {
  /** How long nothing attaches, if the launch itself is being timed. */
  quietMs?: number
  onOneCore?: boolean
}

export type Subject = Awaited<ReturnType<typeof open>>

/** The fields of /proc/PID/stat after the name, for each process of a group. */
function processesOf(group: number) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
      return Number(fields[2]) === group && fields[0] !== 'Z' ? [{ pid, fields }] : []
    } catch {
      return []
    }
  })
}

/**
 * The game or the blank window, on a fresh profile. Playwright's launcher holds an app back and loads code into it, so
 * this starts it plainly and attaches afterwards.
 */
export async function open(
  display: Display,
  app = PROJECT,
  scenario?: Scenario,
  { quietMs = 0, onOneCore }: Launch = {},
) {
  const game = new Game(display, {})
  if (scenario) {
    const { name: format } = SETTINGS_FORMAT
    const seats = [{ occupant: scenario.occupant, steering: 'viboras' }, {}, {}, {}]
    for (const [name, contents] of Object.entries(scenario.files ?? {})) game.write(name, contents)
    game.write('rules/bench.toml', scenario.rules)
    game.write('settings.json', JSON.stringify({ format, version: 1, lobby: { modeId: 'player/bench.toml', seats } }))
  }
  const args = game.argsFor(['--seed', `${SEED}`]).map((each) => (each === PROJECT ? app : each))
  const [program, ...before] = [...(onOneCore ? ['taskset', '--cpu-list', '0'] : []), electronRuntime().executable]
  const spawnedAt = Date.now()
  const child = spawn(program, [...before, '--disable-gpu', '--remote-debugging-port=0', ...args], {
    env: display.env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const group = child.pid!
  const kill = () => process.kill(-group, 'SIGKILL')
  process.once('exit', kill)
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  await sleep(quietMs)

  async function attach() {
    const browser = await untilItWorks(async () => chromium.connectOverCDP(/ws:\S+/.exec(log)![0]))
    game.page = await untilItWorks(async () => {
      const [first] = browser.contexts()[0].pages()
      await first.waitForSelector('main[data-screen]')
      return first
    })
    return browser
  }
  let browser = await attach()
  await display.focusedGame()

  return {
    game,
    spawnedAt,
    /** While Playwright is attached, a page believes that it is seen and has the focus. */
    async unwatched(act: () => Promise<void>) {
      await browser.close()
      await act()
      browser = await attach()
    },
    cpuMs: () =>
      processesOf(group).reduce((sum, { fields }) => sum + Number(fields[11]) + Number(fields[12]), 0) * MS_PER_JIFFY,
    pssMiB: () =>
      processesOf(group).reduce(
        (sum, { pid }) => sum + Number(/Pss:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
        0,
      ) / 1024,
    async close() {
      process.off('exit', kill)
      kill()
      await once(child, 'exit')
      rmSync(game.profile, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

export async function using<Result>(opening: Promise<Subject>, use: (subject: Subject) => Promise<Result>) {
  const subject = await opening
  try {
    return await use(subject)
  } finally {
    await subject.close()
  }
}

/** From the title, as a player would. */
export async function openMatch(display: Display, scenario: Scenario, launch?: Launch) {
  const subject = await open(display, PROJECT, scenario, launch)
  const { game } = subject
  const { page } = game
  await page.waitForSelector('[data-renderer="canvas"]')
  await game.keys.press('Enter')
  await game.screen('lobby')
  await page.waitForSelector('[data-autofocus]:focus')
  await game.keys.press('Enter')
  await game.phase('play')
  return subject
}
