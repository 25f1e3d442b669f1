// The built app beside a blank Electron window. PARTS=launch,keys picks parts; docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises'
import { Display } from '../e2e/harness'
import { PROJECT } from '../e2e/harness/game'
import { firstPaint, hurryTime, playRounds, watchFrames } from './app/in-page'
import { censusOf, CROWD, FOUR_BOTS, ONE_PLAYER, SHORT_ROUNDS } from './app/scenarios'
import { BLANK, open, openMatch, using, type Subject } from './app/subject'

const LAUNCHES = 5
const KEY_PRESSES = 200
const CROWD_SECONDS = { growing: 6, watched: 8 }

const display = await Display.open()

function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
}

function report(name: string, figure: number, unit: string, bound: '≤' | '≥', target: number, detail: string) {
  const met = bound === '≤' ? figure <= target : figure >= target
  const columns = [name.padEnd(34), `${figure.toFixed(2)}${unit}`.padEnd(13), `${bound} ${target}${unit}`.padEnd(12)]
  console.log(...columns, met ? 'met   ' : 'MISSED', detail)
  if (!met) process.exitCode = 1
}

function compare(name: string, game: number, blank: number, unit: string, bound: '≤' | '≥', target: number) {
  report(name, game / blank, '×', bound, target, `${game.toFixed(1)} against ${blank.toFixed(1)} ${unit}`)
}

const measureBlank = () =>
  using(open(display, BLANK), async ({ page, pssMiB }) => {
    await sleep(1000)
    return { rate: (await page.evaluate(watchFrames, 3000)).rate, pssMiB: pssMiB() }
  })
let blankFigures: ReturnType<typeof measureBlank> | undefined
const blankWindow = () => (blankFigures ??= measureBlank())

async function reportIdle(name: string, { cpuMs }: Subject) {
  await sleep(2000)
  const [before, began] = [cpuMs(), performance.now()]
  await sleep(4000)
  report(name, ((cpuMs() - before) * 100) / (performance.now() - began), '%', '≤', 2, 'of one core')
}

const PARTS = {
  async launch() {
    const times = new Map([BLANK, PROJECT].map((app) => [app, [] as number[]]))
    for (let launch = 0; launch < LAUNCHES; launch++) {
      for (const [app, list] of times) {
        list.push(
          await using(
            open(display, app, undefined, 1200),
            async (each) => (await each.page.evaluate(firstPaint)) - each.spawnedAt,
          ),
        )
      }
    }
    const [blank, game] = [...times.values()].map((list) => percentile(list, 50))
    compare('launch to the title', game, blank, 'ms', '≤', 1.3)
  },

  async four() {
    const blank = await blankWindow()
    await using(openMatch(display, FOUR_BOTS), async ({ page, pssMiB }) => {
      await sleep(2000)
      const { rate, scriptMs } = await page.evaluate(watchFrames, 12_000)
      compare('four snakes: frame rate', rate, blank.rate, 'frames/s', '≥', 0.97)
      report(
        'four snakes: script, 99th pct',
        percentile(scriptMs, 99),
        ' ms',
        '≤',
        4,
        `median ${percentile(scriptMs, 50).toFixed(1)} ms`,
      )
      compare('memory in a match', pssMiB(), blank.pssMiB, 'MiB', '≤', 1.5)
    })
  },

  async crowd() {
    const blank = await blankWindow()
    const { growing, watched } = CROWD_SECONDS
    const census = censusOf(CROWD, growing + watched).slice(growing)
    const mean = (key: 'moving' | 'cells') => census.reduce((sum, each) => sum + each[key], 0) / census.length
    report('crowd: body cells', mean('cells'), '', '≥', 4000, `${mean('moving').toFixed(0)} of the 40 snakes moving`)
    await using(openMatch(display, CROWD), async ({ page }) => {
      await sleep(growing * 1000)
      compare(
        'crowd: frame rate',
        (await page.evaluate(watchFrames, watched * 1000)).rate,
        blank.rate,
        'frames/s',
        '≥',
        0.9,
      )
    })
  },

  async keys() {
    const blank = await blankWindow()
    await using(openMatch(display, ONE_PLAYER), async ({ game, page }) => {
      const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']
      const watching = page.evaluate(watchFrames, 12_000)
      await sleep(200)
      // An interval that is no multiple of a frame, so that presses fall in every part of one.
      await game.keys.burst(
        Array.from({ length: KEY_PRESSES }, (_, at) => keys[at % keys.length]),
        53,
      )
      const { keyMs } = await watching
      const [usual, worst] = [50, 99].map((percent) => percentile(keyMs, percent))
      const detail = `${worst.toFixed(1)} ms, median ${usual.toFixed(1)} ms, ${keyMs.length} presses`
      report('key to frame, 99th pct', (worst * blank.rate) / 1000, ' frames', '≤', 2, detail)
    })
  },

  async idle() {
    await using(openMatch(display, FOUR_BOTS), async (subject) => {
      await sleep(1000)
      await subject.game.keys.press('Escape')
      await subject.game.phase('paused')
      await reportIdle('paused', subject)
      await subject.game.keys.press('Enter')
      await subject.game.phase('play')
      await display.xdotool('getactivewindow', 'windowminimize', '--sync')
      await reportIdle('minimised during play', subject)
    })
  },

  async rounds() {
    await using(openMatch(display, SHORT_ROUNDS), async ({ page, pssMiB }) => {
      const session = await page.context().newCDPSession(page)
      async function memoryAfter(rounds: number) {
        await page.evaluate(playRounds, rounds)
        await session.send('HeapProfiler.collectGarbage')
        await sleep(1000)
        return { pss: pssMiB(), heap: (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20 }
      }
      await page.evaluate(hurryTime)
      const [early, late] = [await memoryAfter(20), await memoryAfter(100)]
      const detail = `${late.pss.toFixed(1)} from ${early.pss.toFixed(1)} MiB; script heap ${late.heap.toFixed(1)} from ${early.heap.toFixed(1)}`
      report('memory over 100 rounds', late.pss / early.pss, '×', '≤', 1.05, detail)
    })
  },
}

const names = process.env.PARTS?.split(',') ?? Object.keys(PARTS)
try {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name))
  if (unknown) throw new Error(`There is no part called ${unknown}. Choose from: ${Object.keys(PARTS).join(', ')}.`)
  for (const name of names) await PARTS[name as keyof typeof PARTS]()
} finally {
  display.close()
}
