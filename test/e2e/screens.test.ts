import axe from 'axe-core'
import { expect, it } from 'vitest'
import { bestBy } from '../../src/core/collections'
import { LANGUAGES } from '../../src/core/languages'
import { DEFAULT_KEYS } from '../../src/core/stored/settings'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { lobbyWith } from './couch'
import type { Game } from './harness'
import { launchForTest } from './harness/for-test'
import { layoutFaults, textFromAfar, unreachableControls } from './page-checks'
import { pauseReady, tour, type Visit } from './tour'

const SIZES = [
  [960, 540],
  [1024, 768],
  [3840, 2160],
]

/** The language that says it all in the most characters. */
const [LONGEST] = bestBy(
  LANGUAGES,
  (language) =>
    JSON.stringify(CATALOGUES[language], (_, line) => (typeof line === 'function' ? line({}) : line)).length,
)
/** Japanese has its own widths and line breaks. `SWEEP=de,pl` sweeps others instead. */
const SWEPT = process.env.SWEEP?.split(',') ?? [LONGEST, 'ja']

/** The stops that a family reads from the couch. */
const FROM_AFAR =
  /^(title|lobby|modes|ready|countdown|(round|match|party)-result|party-(names|guest|options|board|vote)|podium)$/

async function seriousFindings({ page }: Game) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))
}

async function faultsAtEverySize({ page }: Game, sizes = SIZES) {
  const session = await page.context().newCDPSession(page)
  const faults: string[] = []
  for (const [width, height] of sizes) {
    // A scale below 1 lays the page out at full size and spares the machine its pixels.
    const deviceScaleFactor = Math.min(1, 960 / width)
    await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false })
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${width}×${height} ${fault}`))
  }
  await session.send('Emulation.clearDeviceMetricsOverride')
  return faults
}

async function unreadableOnTelevision({ page }: Game, stop: string) {
  if (!FROM_AFAR.test(stop)) return []
  const session = await page.context().newCDPSession(page)
  const television = { width: 1920, height: 1080, deviceScaleFactor: 0.5, mobile: false }
  await session.send('Emulation.setDeviceMetricsOverride', television)
  const { small, words } = await page.evaluate(textFromAfar)
  await session.send('Emulation.clearDeviceMetricsOverride')
  return stop === 'lobby' && words.length > 60 ? [...small, `${words.length} words`] : small
}

it.each(SWEPT)(
  'fits every screen at every size, within reach and with no serious finding, in %s',
  async (language) => {
    const faults: string[] = []
    const stops: string[] = []
    const errors = await tour(language, async (stop, game) => {
      const found = [
        ...(await faultsAtEverySize(game)),
        ...(await unreadableOnTelevision(game, stop)),
        ...(language === SWEPT[0] ? await seriousFindings(game) : await game.page.evaluate(unreachableControls)),
      ]
      stops.push(stop)
      faults.push(...found.map((fault) => `${stop}: ${fault}`))
    })
    expect(stops).toContain('match-result')
    expect([...faults, ...errors]).toEqual([])
  },
  360_000,
)

it('fits every screen in the smallest window at the largest interface size, in the first of those', async () => {
  const faults: string[] = []
  const visit: Visit = async (stop, game) => {
    faults.push(...(await faultsAtEverySize(game, [SIZES[0]])).map((fault) => `${stop}: ${fault}`))
  }
  const errors = await tour(SWEPT[0], visit, { interfaceScale: 130 })
  // At this size two screens scroll as a whole, and a long name may end in an ellipsis.
  const meant = /cut off by (screen (how-to-play|settings)-screen|shortened)$/
  expect([...faults.filter((fault) => !meant.test(fault)), ...errors]).toEqual([])
}, 360_000)

it("keeps a mode's own words clear of the keys of four players who start near the middle", async () => {
  const game = await launchForTest({ settings: { language: 'es', lobby: { modeId: 'bundled/crash-diet.toml' } } })
  await game.page.click('.primary')
  await game.page.waitForSelector('.mode-card')
  await game.clock.hold()
  await game.keys.press('KeyW', 'KeyG', 'KeyO', 'Enter')
  await game.phase('ready')
  await game.keys.press('Enter')
  await game.page.waitForSelector('.told')
  await game.page.waitForSelector('.tag-pointer')
  expect(await game.page.evaluate(layoutFaults)).toEqual([])
})

it('fits long key names, many foods and close starts at the largest interface size', async () => {
  const foods = ['turbo', 'reverse', 'shrink', 'egg', 'boost'].map((kind) => `[[food]]\nkind = "${kind}"\nevery_s = 9`)
  const map = Array.from({ length: 16 }, (_, row) => (row < 4 ? '....>' : '.....').padEnd(30, '.')).join('\n')
  const rules = `description = "${'Palabras y más palabras. '.repeat(5)}"\n[arena]\nmap = """${map}"""\n${foods.join('\n')}`
  const keys = DEFAULT_KEYS.with(1, { up: 'KeyW', left: 'ShiftLeft', down: 'ContextMenu', right: 'PageDown' })
  const game = await lobbyWith(rules, { settings: { language: 'es', interfaceScale: 130, keys } })
  const { page } = game
  await game.keys.press('KeyW', 'KeyG', 'KeyO')
  await page.waitForSelector('[data-seat="4"][data-occupant="player"]')
  expect(await page.evaluate(layoutFaults)).toEqual([])

  await page.click('.options-button')
  expect(await page.evaluate(layoutFaults)).toEqual([])
  const hidden = () => page.$eval('.mode-story', (box) => box.scrollHeight - box.clientHeight - box.scrollTop)
  expect(await hidden()).toBeGreaterThan(1)
  await game.keys.press('ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown')
  await expect.poll(hidden).toBeLessThan(1)
  await game.keys.press('Escape')

  await game.clock.hold()
  await page.click('.start')
  await page.waitForSelector('.tag-pointer')
  expect(await page.evaluate(layoutFaults)).toEqual([])
  const nameSize = await page.$eval('.hud-card h2', (name) => parseFloat(getComputedStyle(name).fontSize) / innerWidth)
  expect(nameSize).toBeCloseTo((1.25 * 1.3) / 80, 4)
})

it.each(['desert', 'musical-chairs'])('fits the goal and the cards of %s', async (mode) => {
  const game = await launchForTest({ settings: { language: 'es', lobby: { modeId: `bundled/${mode}.toml` } } })
  await game.clock.hold()
  await game.page.click('.primary')
  await game.page.click('.start')
  await game.phase('play')
  await game.keys.press('Escape')
  await pauseReady(game)
  expect([...(await faultsAtEverySize(game)), ...(await seriousFindings(game))]).toEqual([])
})
