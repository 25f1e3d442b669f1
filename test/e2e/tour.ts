import type { Language } from '../../src/core/languages'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { livedInFiles } from '../main/archive/profiles'
import { launch, type Game } from './harness'
import { QUICK_PARTY } from './quick-party'
import { archive } from './tour-archive'
import { challenges } from './tour-challenges'
import { clips } from './tour-clips'
import { party } from './tour-party'
import { phones } from './tour-phones'
import { sharing } from './tour-sharing'
import { workshop } from './tour-workshop'

export type Visit = (stop: string, game: Game) => Promise<void>

const BROKEN = '[[food]]\nkepp = 2\n'

/** Waits out the second for which a result ignores keys. */
export function resultReady(game: Game) {
  return game.clock.until('.result [data-ready="true"]')
}

/** Waits out the moment for which a pause ignores steering. */
export function pauseReady(game: Game) {
  return game.clock.until('.pause [data-ready="true"]')
}

/** Presses Enter through whatever can be skipped, until a result is up and listens. */
export async function skipToResult(game: Game) {
  while (await game.page.isHidden('.result')) {
    await game.clock.until('.banner:not(:empty), .result')
    await game.page.evaluate(() => document.querySelector<HTMLElement>('.banner')?.click())
    await (game.clock.isHeld ? game.clock.pass(100) : game.page.waitForTimeout(20))
  }
  await resultReady(game)
}

async function menus(game: Game, language: Language, visit: Visit) {
  const { screens } = CATALOGUES[language]
  await game.page.waitForSelector('.stage canvas')
  await visit('title', game)
  await game.page.click('.language-button')
  await game.page.waitForSelector('dialog.languages')
  await visit('languages', game)
  await game.keys.press('Escape')
  for (const [screen, name] of [
    ['how-to-play', screens.title.howToPlay],
    ['settings', screens.title.settings],
  ]) {
    await game.page.getByRole('button', { name, exact: true }).click()
    await game.screen(screen)
    await visit(screen, game)
    await game.keys.press('Escape')
  }
}

async function lobby(game: Game, language: Language, visit: Visit) {
  await game.keys.press('Enter', 'KeyW')
  await game.page.waitForSelector('.mode-card')
  await visit('lobby', game)
  const lookInto = async (stop: string, opener: string, inside?: () => Promise<void>) => {
    await game.page.locator(opener).first().click()
    await visit(stop, game)
    await inside?.()
    await game.keys.press('Escape')
  }
  await lookInto('modes', '.mode-name')
  await lookInto('seat', '.seat-snake')
  await lookInto('options', '.options-button', async () => {
    await lookInto('arenas', `.match-options button:has-text("${CATALOGUES[language].lobby.arena}")`)
    await lookInto('twists', `.match-options button:has-text("${CATALOGUES[language].lobby.twists}")`)
  })
}

async function match(game: Game, visit: Visit) {
  await game.page.click('.start')
  await game.phase('countdown')
  await game.clock.until('.count b:not(:empty)')
  await visit('countdown', game)
  await game.phase('play')
  // Leaving asks only once there is something to lose.
  await game.clock.pass(300)
  await game.keys.press('Escape')
  await pauseReady(game)
  await visit('pause', game)
  await game.page.locator('.pause .menu button').last().click()
  await game.page.waitForSelector('.confirm')
  await visit('leaving', game)
  await game.keys.press('Escape')
  await game.keys.press('Escape')
  await skipToResult(game)
  await visit('round-result', game)
  while (!(await game.page.isVisible('[data-phase="match-result"]'))) {
    await game.page.click('.result .primary')
    await skipToResult(game)
  }
  await visit('match-result', game)
  await game.page.click('.result [aria-haspopup="dialog"]')
  await visit('chart', game)
  await game.keys.press('Escape')
  await game.page.locator('.result .actions button').last().click()
  await game.keys.press('Escape')
  await game.screen('title')
}

/** Goes through every screen of the real app, and stops at each. */
export async function tour(language: Language, visit: Visit, { wins = 1, interfaceScale = 100 } = {}) {
  const game = await launch({
    args: ['--seed', '7'],
    settings: { language, interfaceScale, lobby: { wins, readyScreen: false } },
    files: { 'rules/my-mode.toml': BROKEN, ...QUICK_PARTY, ...livedInFiles() },
  })
  try {
    await game.clock.hold()
    await menus(game, language, visit)
    await workshop(game, language, visit)
    await party(game, language, visit)
    await challenges(game, language, visit)
    await sharing(game, language, visit)
    await phones(game, language, visit)
    await clips(game, language, visit)
    await lobby(game, language, visit)
    await match(game, visit)
    await archive(game, language, visit)
    return game.errors
  } finally {
    await game.close()
  }
}
