// From a phone's request to the engine, on the loopback address, with four phones tapping through a match.
import { equal, ok } from 'node:assert/strict'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { bestBy, range } from '../../src/core/collections'
import { parseScript } from '../../src/core/replay/script'
import { SEATS } from '../../src/core/seats'
import { launch } from '../e2e/harness'
import { untilItWorks } from '../e2e/harness/until'
import { openPhones } from '../e2e/phone-in-hand'
import { matchesIn } from '../e2e/stored-matches'
import { BarePhone } from '../main/phones/bare-phone'
import { watchFrames } from './app/in-page'
import { percentile, report } from './app/report'

/** The match saves itself every two seconds. */
const PART_MS = 20_000
/** Eight a second from each, out of step with the frames. */
const TAPS_APART_MS = 31
/** Nobody crashes, so every tap is recorded. */
const RULES = `snakes = { length = 12, delay_ms = 80, grace_ms = "forever" }
round = { time_limit_s = 600 }
food = [{ keep = 12 }]`
const modeFiles = (height: number) =>
  range(1, 499).map((number) => [
    `rules/mode-${number}.toml`,
    `arena = { width = ${20 + (number % 100)}, height = ${height} }`,
  ])

const game = await launch({
  args: ['--seed', '1', '--disable-gpu'],
  files: { ...Object.fromEntries(modeFiles(20)), 'rules/bench.toml': RULES },
  settings: {
    lobby: { modeId: 'player/bench.toml', readyScreen: false, seats: SEATS.map(() => ({ steering: 'viboras' })) },
  },
})
const { page } = game

/** What to add to the page's clock to get this one's, from the quickest of many questions. */
async function clockOffset() {
  const trials = []
  while (trials.length < 200) {
    const asked = performance.now()
    const there = await page.evaluate('performance.now()')
    const tripMs = performance.now() - asked
    trials.push({ tripMs, offset: asked + tripMs / 2 - Number(there) })
  }
  return bestBy(trials, ({ tripMs }) => -tripMs)[0].offset
}

/** In the page. The game listened first, so its engine has had each tap by the time that it is noted here. */
function watchPage() {
  const seen = { taps: [] as { id: number; at: number }[], rescans: 0, saves: 0 }
  window.viboras.on(
    'phoneActed',
    ({ id, input }) => input.type === 'tap' && seen.taps.push({ id, at: performance.now() }),
  )
  window.viboras.on('libraryChanged', () => seen.rescans++)
  window.viboras.on('savesChanged', () => seen.saves++)
  return seen
}

try {
  await page.click('.primary')
  await page.waitForSelector('.mode-card')
  const url = await openPhones(game)
  const phones: BarePhone[] = []
  while (phones.length < SEATS.length + 1) phones.push(await BarePhone.join(url))
  const flooder = phones.pop()!
  await game.keys.press('Escape')
  const [offset, seen] = [await clockOffset(), await page.evaluateHandle(watchPage)]
  // Nothing is drawn in the lobby, so its frames keep the screen's own pace.
  const frameMs = 1000 / (await page.evaluate(watchFrames, 2000)).rate
  let tapCount = 0

  async function measure(name: string, meanwhile?: (turn: number) => Promise<unknown>) {
    const sentAt = phones.map((): number[] => [])
    const until = performance.now() + PART_MS
    const disturbance = (async () => {
      for (let turn = 1; meanwhile && performance.now() < until; turn++) await meanwhile(turn)
    })()
    for (; performance.now() < until; await sleep(TAPS_APART_MS)) {
      const index = tapCount++ % phones.length
      sentAt[index].push(performance.now())
      phones[index].tap(tapCount % 3 ? 'left' : 'right')
    }
    await disturbance
    await sleep(1000)
    const { taps, saves, rescans } = await seen.evaluate((all) => {
      const part = { ...all }
      Object.assign(all, { taps: [], saves: 0, rescans: 0 })
      return part
    })
    const delays = sentAt.flatMap((times, index) => {
      const arrivals = taps.filter(({ id }) => id === index + 1)
      equal(arrivals.length, times.length, 'Taps were lost.')
      return arrivals.map(({ at }, order) => at + offset - times[order])
    })
    const [usual, rare, worst] = [50, 99, 100].map((percent) => percentile(delays, percent).toFixed(1))
    const detail = `${rare} ms, median ${usual}, worst ${worst}; ${delays.length} taps, ${saves} saves, ${rescans} rescans`
    report(name, percentile(delays, 99) / frameMs, ' frames', '≤', 1, detail)
    return { saves, rescans }
  }

  // With no frame being drawn, this is the way alone.
  await measure('tap to the lobby, 99th pct')
  await page.click('.start')
  await game.phase('play')
  tapCount = 0
  const { saves } = await measure('tap to the engine, 99th pct')
  ok(saves > 0, 'The match did not save itself.')
  const { rescans } = await measure('while 500 rule files change', async (turn) => {
    for (const [name, text] of modeFiles(20 + turn)) await writeFile(join(game.profile, name), text)
    await sleep(4000)
  })
  ok(rescans > 0, 'The rule files were not read again.')
  await measure('while a fifth phone floods', async () => {
    const again = await BarePhone.greet(url, { type: 'return', token: flooder.token })
    again.tap(...Array(1000).fill('up'))
    await again.closed
    await sleep(500)
  })

  await game.keys.press('Escape')
  await untilItWorks(async () => {
    const { commands } = matchesIn(game, 'saved')[0].rounds[0]
    equal([...parseScript(commands).values()].flat().length, tapCount, 'The replay lacks some taps.')
  })
} finally {
  await game.close()
}
