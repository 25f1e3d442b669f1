import { expect, it } from 'vitest'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { lineId } from '../../src/core/text/rule-words'
import { lobbyWith, sizes, U_TURN_MS, U_TURNS } from './couch'
import type { Game } from './harness'
import { launchForTest } from './harness/for-test'
import { layoutFaults } from './page-checks'
import { openPhones } from './phone-in-hand'
import { phonesForTests } from './phones-for-tests'

const phoneAt = phonesForTests()

const loadedFonts = ({ page }: Game) =>
  page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family))

/** The typefaces that Chromium really drew an element's own text in. */
async function drawnIn({ page }: Game, selector: string) {
  await page.evaluate(() => document.fonts.ready)
  const session = await page.context().newCDPSession(page)
  const { root } = await session.send('DOM.getDocument')
  await session.send('CSS.enable')
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector })
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId })
  return fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName : `the system's ${familyName}`))
}

it("starts in the system's nearest language, and changes it behind the globe, for good", async () => {
  const game = await launchForTest({ env: { LANGUAGE: 'pt_PT' } })
  const play = () => game.page.textContent('.menu .primary')
  expect(await play()).toBe(CATALOGUES['pt-BR'].screens.title.play)
  expect(await loadedFonts(game)).not.toContain('M PLUS Rounded 1c')

  await game.keys.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter')
  await game.page.waitForSelector('.languages')
  expect(await game.page.locator('.languages nav [lang]').allTextContents()).toEqual([
    ...['Deutsch', 'English', 'Español', 'Français', 'Italiano', 'Polski', 'Português (Brasil)', '日本語'],
  ])
  await game.keys.press('ArrowLeft', 'Enter')
  await expect.poll(play).toBe(CATALOGUES.ja.screens.title.play)
  expect(await drawnIn(game, '.menu .primary')).toEqual([expect.stringMatching(/^Rounded Mplus|^M PLUS/)])

  await game.restart()
  expect(await play()).toBe(CATALOGUES.ja.screens.title.play)
  await game.keys.press('Enter')
  await expect.poll(() => game.page.textContent('.mode-name')).toContain('Víboras')
})

it('draws every letter of every language in a typeface of its own', async () => {
  const game = await launchForTest()
  const all = JSON.stringify(CATALOGUES, (_, line) => (typeof line === 'function' ? line({}) : line))
  const letters = [...new Set(`${all}ĄĆĘŁŃÓŚŹŻ`.match(/[\p{L}\u3001-\u303f\uff01-\uff5e]/gu))].join('')
  await game.page.$eval('.title-tagline', (line, words) => void (line.textContent = words), letters)
  await expect
    .poll(async () => [...new Set((await drawnIn(game, '.title-tagline')).map((font) => font.split(' ')[0]))].sort())
    .toEqual(['Baloo', 'Fredoka', 'Rounded'])
})

it('lets an input method finish a name with Enter, and steers by keys that it has marked as its own', async () => {
  const game = await lobbyWith(U_TURNS)
  const { page } = game
  const session = await page.context().newCDPSession(page)
  const processed = async (code: string) => {
    for (const type of ['rawKeyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', { type, code, key: 'Process', windowsVirtualKeyCode: 229 })
    }
  }
  await page.locator('.name-field button').first().click()
  await session.send('Input.imeSetComposition', { text: 'さくら', selectionStart: 3, selectionEnd: 3 })
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Enter', key: 'Enter' })
  expect(await page.locator('.name-field input').count()).toBe(1)
  await session.send('Input.insertText', { text: '桜' })
  await game.keys.press('Enter')
  await expect.poll(() => game.read('settings.json')).toContain('桜')

  await game.clock.hold()
  await page.click('.start')
  await game.phase('play')
  await processed('ArrowUp')
  await processed('ArrowLeft')
  await game.clock.pass(U_TURN_MS)
  expect((await sizes(game))[0]).toBe(4)
})

it("shows each phone the goal and its button in its owner's language, whatever the television speaks", async () => {
  const game = await lobbyWith('', { settings: { language: 'de', lobby: { modeId: 'bundled/lasers.toml' } } })
  const url = await openPhones(game)
  const phones = { fr: await phoneAt(url, { locale: 'fr-CA' }), ja: await phoneAt(url, { locale: 'ja-JP' }) }
  for (const phone of Object.values(phones)) {
    await phone.join()
    await phone.page.waitForSelector('.pad')
  }
  await game.keys.press('Escape')
  await game.clock.hold()
  await game.page.click('.start')
  await game.phase('play')
  const hits = /\d+/.exec((await game.page.textContent('.hud-aim'))!)![0]
  for (const [language, { page }] of Object.entries(phones)) {
    const goal = CATALOGUES[language].bundled[lineId('Hit your rivals {hits} times')]({ hits })
    await expect.poll(() => page.textContent('.goal')).toBe(goal)
    expect(await page.textContent('[data-role="gearUp"]')).toContain(CATALOGUES[language].rules.looks.laser)
    expect(await page.evaluate(layoutFaults)).toEqual([])
  }
})
