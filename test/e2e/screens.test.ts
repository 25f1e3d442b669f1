import axe from 'axe-core'
import { expect, it } from 'vitest'
import { LANGUAGES } from '../../src/core/languages'
import type { Game } from './harness'
import { launchForTest } from './harness/for-test'
import { layoutFaults, unreachableControls } from './page-checks'
import { tour } from './tour'

const SIZES = [
  [960, 540],
  [1024, 768],
  [3840, 2160],
]

async function seriousFindings({ page }: Game) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))
}

async function faultsAtEverySize({ page }: Game) {
  const session = await page.context().newCDPSession(page)
  const faults: string[] = []
  for (const [width, height] of SIZES) {
    // A scale below 1 lays the page out at full size and spares the machine its pixels.
    const deviceScaleFactor = Math.min(1, 960 / width)
    await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false })
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${width}×${height} ${fault}`))
  }
  await session.send('Emulation.clearDeviceMetricsOverride')
  return faults
}

it.each(LANGUAGES)(
  'fits every screen at every size, within reach and with no serious finding, in %s',
  async (language) => {
    const faults: string[] = []
    const stops: string[] = []
    const errors = await tour(language, async (stop, game) => {
      const found = [
        ...(await faultsAtEverySize(game)),
        ...(language === 'en' ? await seriousFindings(game) : await game.page.evaluate(unreachableControls)),
      ]
      stops.push(stop)
      faults.push(...found.map((fault) => `${stop}: ${fault}`))
    })
    expect(stops).toContain('match-result')
    expect([...faults, ...errors]).toEqual([])
  },
  240_000,
)

it("keeps a mode's own words clear of the keys of four players who start near the middle", async () => {
  const game = await launchForTest({ settings: { language: 'es', lobby: { modeId: 'bundled/crash-diet.toml' } } })
  await game.page.click('.primary')
  await game.page.waitForSelector('.mode-card')
  await game.keys.press('KeyW', 'KeyG', 'KeyO', 'Enter')
  await game.page.waitForSelector('.told')
  expect(await game.page.evaluate(layoutFaults)).toEqual([])
})
