// The whole game in Debian's Chromium, since the Electron that the tests run has no WebGL.
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { settingsSchema } from '../../src/core/stored/settings'
import { errorsOf, hideSoftwareRenderer, launchChromium } from './chromium/open-page'
import { faintDifference, pictureOf } from './chromium/picture'
import { serveGame } from './chromium/whole-game'
import { Clock } from './harness/clock'

/** Between them they draw paint, the dark, shots, blasts, crates, hordes and a boss. */
const MODES = ['bombs', 'dragon', 'hide-and-seek', 'lasers', 'paint', 'zombies']
const LOSES_CONTEXT = 'hide-and-seek'
const PICTURED_AFTER_MS = 6000
/** The share of pixels that may differ. The two smooth their edges differently. */
const ALIKE = 0.003

let browser: Browser
let game: Awaited<ReturnType<typeof serveGame>>
beforeAll(async () => void ([browser, game] = await Promise.all([launchChromium(), serveGame(1)])))
afterAll(() => Promise.all([browser.close(), game.close()]))

/** Four bots, from the title. Reduced motion leaves out the effects that are drawn by chance. */
async function startMatch(mode: string, renderer: 'canvas' | 'webgl') {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 } })
  const errors = errorsOf(page)
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  if (renderer === 'webgl') await page.addInitScript(hideSoftwareRenderer)
  const lobby = { modeId: `bundled/${mode}.toml`, wins: 1, readyScreen: false, seats: [{}, {}, {}, {}] }
  await game.open(page, settingsSchema.parse({ motion: 'reduced', muted: true, lobby }))
  const clock = new Clock({ page })
  await page.waitForSelector('main[data-screen="title"]')
  await clock.hold()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.waitForSelector('main[data-screen="lobby"] [data-autofocus]:focus')
  await page.keyboard.press('Enter')
  await page.waitForSelector(`main[data-screen="match"] [data-renderer="${renderer}"]`)
  await clock.until('[data-phase="play"]')
  await clock.pass(PICTURED_AFTER_MS)
  return { page, clock, picture: await pictureOf(page) }
}

async function loseContext(page: Page, meanwhile: () => Promise<void>) {
  const breaker = await page
    .locator('.stage canvas')
    .last()
    .evaluateHandle(async (canvas: HTMLCanvasElement) => {
      const breaker = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!
      breaker.loseContext()
      await new Promise((lost) => canvas.addEventListener('webglcontextlost', lost))
      return breaker
    })
  await meanwhile()
  await breaker.evaluate((each) => each.restoreContext())
}

/** Enter skips what is left of each round. Where each takes a turn against all, there are several. */
async function skipToResult(page: Page, clock: Clock) {
  const isOver = async () => (await page.getAttribute('main', 'data-phase')) === 'match-result'
  while (!(await isOver())) {
    await page.keyboard.press('Enter')
    await clock.pass(1100)
  }
}

it.each(MODES)('plays a match of %s on WebGL, which looks as it does on a canvas', async (mode) => {
  const plain = await startMatch(mode, 'canvas')
  await plain.clock.pass(1000)
  const later = await pictureOf(plain.page)
  await plain.page.close()

  const played = (await game.archive.games()).length
  const { page, clock, picture } = await startMatch(mode, 'webgl')
  expect(faintDifference(plain.picture, picture)).toBeLessThan(ALIKE)
  // A second of play is enough to fail that comparison.
  expect(faintDifference(later, picture)).toBeGreaterThan(ALIKE)
  if (mode === LOSES_CONTEXT) {
    await loseContext(page, async () => {
      await clock.pass(1000)
      expect(faintDifference(later, await pictureOf(page))).toBeGreaterThan(ALIKE)
    })
    await expect.poll(async () => faintDifference(later, await pictureOf(page))).toBeLessThan(ALIKE)
  }
  await skipToResult(page, clock)
  await expect.poll(async () => (await game.archive.games()).length).toBe(played + 1)
})
