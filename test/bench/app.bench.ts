// The built app beside a blank Electron window. PARTS=launch,keys picks parts; docs/performance.md gives the method.
import { equal } from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { bundle, launchChromium, openPage, pretendGraphicsCard } from '../e2e/chromium/open-page'
import { Display } from '../e2e/harness'
import { PROJECT } from '../e2e/harness/game'
import { setupFrom } from '../renderer/setup-from'
import {
  firstPaint,
  hurryTime,
  playPartyRounds,
  playRounds,
  timeStagedFrames,
  watchFrames,
  watchShifts,
} from './app/in-page'
import { compare, percentile, report } from './app/report'
import {
  censusOf,
  CRASHING_CROWD,
  DARK,
  DISCO,
  FOUR_BOTS,
  LONG_PARTY,
  ONE_PLAYER,
  PACKED_CROWD,
  PAINT,
  SHORT_ROUNDS,
} from './app/scenarios'
import { BLANK, open, openMatch, using, type Launch, type Scenario, type Subject } from './app/subject'

const LAUNCHES = 11
/** Nothing attaches to a launch that is being timed until it is over. */
const LAUNCH_MS = 1500
const KEY_PRESSES = 300
/** No multiple of a frame, so that presses fall in every part of one. */
const KEYS_APART_MS = 53
const SHIFTS = [
  { key: 'ArrowDown', gear: 'Slow' },
  { key: 'ArrowDown', gear: 'Stop' },
  { key: 'ArrowUp', gear: 'Slow' },
  { key: 'ArrowUp', gear: 'Normal' },
]
const WEBGL_FRAMES = 600
const CROWD_SECONDS = { growing: 10, watched: 8 }

const display = await Display.open()

const measureBlank = () =>
  using(open(display, BLANK), async ({ game, pssMiB }) => {
    await sleep(1000)
    return { rate: (await game.page.evaluate(watchFrames, 4000)).rate, pssMiB: pssMiB() }
  })
let blankFigures: ReturnType<typeof measureBlank> | undefined
const blankWindow = () => (blankFigures ??= measureBlank())

const timeLaunch = (app: string) =>
  using(
    open(display, app, undefined, { quietMs: LAUNCH_MS }),
    async ({ game, spawnedAt }) => (await game.page.evaluate(firstPaint)) - spawnedAt,
  )

/** Gives the least that the board held while it was watched. */
async function watchCrowd(name: string, scenario: Scenario) {
  const blank = await blankWindow()
  const { growing, watched } = CROWD_SECONDS
  const { rate } = await using(openMatch(display, scenario), async ({ game }) => {
    await sleep(growing * 1000)
    return game.page.evaluate(watchFrames, watched * 1000)
  })
  compare(`${name}: frame rate`, rate, blank.rate, 'frames/s', '≥', 0.9)
  const census = censusOf(scenario, growing + watched).slice(growing - 1)
  const [snakes, moving, cells] = (['snakes', 'moving', 'cells'] as const).map((key) => census.map((each) => each[key]))
  const span = (counts: number[]) => `${Math.min(...counts)} to ${Math.max(...counts)}`
  console.log(`  ${span(cells)} body cells, ${span(snakes)} snakes, ${span(moving)} of them moving`)
  return { snakes: Math.min(...snakes), cells: Math.min(...cells) }
}

/** The scenes that are dearest to draw, on a screen of their own that the window fills. */
async function watchFullScreen(size: string, target: number, launch: Launch = {}) {
  const screen = await Display.open(size)
  async function rateOf({ game }: Subject, seconds: number) {
    await screen.xdotool('getactivewindow', 'windowmove', '0', '0', 'windowsize', ...size.split('x'))
    await game.page.waitForFunction((width) => innerWidth * devicePixelRatio > 0.98 * width, parseInt(size))
    await sleep(2000)
    return (await game.page.evaluate(watchFrames, seconds * 1000)).rate
  }
  try {
    const blank = await using(open(screen, BLANK, undefined, launch), (subject) => rateOf(subject, 4))
    for (const [name, scenario] of Object.entries({ disco: DISCO, paint: PAINT, dark: DARK })) {
      await using(openMatch(screen, scenario, launch), async (subject) => {
        const rate = await rateOf(subject, 10)
        equal(
          await subject.game.page.getAttribute('main', 'data-phase'),
          'play',
          'The round ended while it was watched.',
        )
        compare(`${name}, ${size}${launch.onOneCore ? ', one core' : ''}`, rate, blank, 'frames/s', '≥', target)
      })
    }
  } finally {
    screen.close()
  }
}

async function reportGrowth(
  name: string,
  { game: { page }, pssMiB }: Subject,
  warmUp: number,
  rounds: number,
  play: typeof playRounds,
) {
  const session = await page.context().newCDPSession(page)
  async function memoryAfter(count: number) {
    await page.evaluate(play, count)
    await session.send('HeapProfiler.collectGarbage')
    await sleep(1000)
    return { pss: pssMiB(), heap: (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20 }
  }
  await page.evaluate(hurryTime)
  const [early, late] = [await memoryAfter(warmUp), await memoryAfter(rounds)]
  const detail = `${late.pss.toFixed(1)} from ${early.pss.toFixed(1)} MiB; script heap ${late.heap.toFixed(1)} from ${early.heap.toFixed(1)}`
  report(name, late.pss / early.pss, '×', '≤', 1.05, detail)
}

/** Whatever `act` does must leave the match paused. */
async function reportIdle(name: string, { game, unwatched, cpuMs }: Subject, act: () => Promise<unknown>) {
  await unwatched(async () => {
    await act()
    await sleep(3000)
    const [before, began] = [cpuMs(), performance.now()]
    await sleep(8000)
    report(name, ((cpuMs() - before) * 100) / (performance.now() - began), '%', '<', 2, 'of one core')
  })
  await game.phase('paused')
}

const PARTS = {
  async launch() {
    const [blank, game]: number[][] = [[], []]
    for (let launch = 0; launch < LAUNCHES; launch++) {
      blank.push(await timeLaunch(BLANK))
      game.push(await timeLaunch(PROJECT))
    }
    compare('launch to the title', percentile(game, 50), percentile(blank, 50), 'ms', '≤', 1.15)
  },

  async four() {
    const blank = await blankWindow()
    await using(openMatch(display, FOUR_BOTS), async ({ game, pssMiB }) => {
      await sleep(2000)
      const { rate, scriptMs } = await game.page.evaluate(watchFrames, 20_000)
      const [usual, worst] = [50, 99].map((percent) => percentile(scriptMs, percent))
      compare('four snakes: frame rate', rate, blank.rate, 'frames/s', '≥', 0.97)
      report('four snakes: script, 99th pct', worst, ' ms', '<', 4, `median ${usual.toFixed(1)} ms`)
      compare('memory in a match', pssMiB(), blank.pssMiB, 'MiB', '≤', 1.4)
    })
  },

  tv: () => watchFullScreen('1920x1080', 0.97),
  tv1core: () => watchFullScreen('1920x1080', 0.9, { onOneCore: true }),
  tv4k: () => watchFullScreen('3840x2160', 0.95),

  async webgl() {
    const browser = await launchChromium()
    const { page } = await openPage(browser, await bundle('arena-page.ts'))
    await pretendGraphicsCard(page)
    await page.evaluate((setup) => stageRound(setup), setupFrom(DISCO.rules))
    equal(await page.getAttribute('[data-renderer]', 'data-renderer'), 'webgl')
    const scriptMs = await page.evaluate(timeStagedFrames, WEBGL_FRAMES)
    await browser.close()
    report(
      'WebGL: script, 99th pct',
      percentile(scriptMs, 99),
      ' ms',
      '<',
      4,
      `median ${percentile(scriptMs, 50).toFixed(1)} ms`,
    )
  },

  async crowd() {
    const { snakes, cells } = await watchCrowd('packed crowd', PACKED_CROWD)
    if (snakes < 40 || cells < 4000) throw new Error('The packed crowd is smaller than 40 snakes and 4,000 cells.')
    await watchCrowd('crashing crowd', CRASHING_CROWD)
  },

  async keys() {
    const blank = await blankWindow()
    await using(openMatch(display, ONE_PLAYER), async ({ game }) => {
      const [keys, gears] = [SHIFTS.map(({ key }) => key), SHIFTS.map(({ gear }) => gear)]
      const presses = Array.from({ length: KEY_PRESSES }, (_, at) => keys[at % keys.length])
      const watched = await game.page.evaluateHandle(watchShifts, gears)
      await sleep(500)
      await game.keys.burst(presses, KEYS_APART_MS)
      await sleep(500)
      const keyMs = await watched.jsonValue()
      equal(keyMs.length, KEY_PRESSES, `Only ${keyMs.length} of ${KEY_PRESSES} presses were seen to shift the gear.`)
      const [usual, worst] = [50, 99].map((percent) => percentile(keyMs, percent))
      const detail = `${worst.toFixed(1)} ms, median ${usual.toFixed(1)} ms`
      report('key to frame, 99th pct', (worst * blank.rate) / 1000, ' frames', '≤', 2, detail)
    })
  },

  async idle() {
    await using(openMatch(display, FOUR_BOTS), async (subject) => {
      const { game } = subject
      await sleep(1000)
      await reportIdle('paused', subject, () => game.keys.press('Escape'))
      await game.keys.press('Escape')
      await game.phase('play')
      await reportIdle('minimised in play', subject, () =>
        display.xdotool('getactivewindow', 'windowminimize', '--sync'),
      )
    })
  },

  rounds: () =>
    using(openMatch(display, SHORT_ROUNDS), (subject) =>
      reportGrowth('memory over 100 rounds', subject, 20, 100, playRounds),
    ),

  party: () =>
    using(open(display, PROJECT, LONG_PARTY), async (subject) => {
      await subject.game.keys.press('Enter')
      await reportGrowth('memory over a party of 40', subject, 10, 40, playPartyRounds)
    }),
}

const names = process.env.PARTS?.split(',') ?? Object.keys(PARTS)
try {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name))
  if (unknown) throw new Error(`There is no part called ${unknown}. Choose from: ${Object.keys(PARTS).join(', ')}.`)
  for (const name of names) await PARTS[name as keyof typeof PARTS]()
} finally {
  display.close()
}
