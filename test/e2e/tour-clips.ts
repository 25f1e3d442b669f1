import type { Language } from '../../src/core/languages'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { matchOf, previewReady, watch } from './clip-desk'
import type { Game } from './harness'
import { choose } from './stored-matches'
import type { Visit } from './tour'

/** From the title, and back to it. */
export async function clips(game: Game, language: Language, visit: Visit) {
  const words = CATALOGUES[language].clips
  await watch(game, matchOf('viboras.toml', { seed: 3, ticks: 6000 }, [{ name: 'Maximiliano José' }]))
  await choose(game, words.highlights)
  await game.page.waitForSelector('.highlights li')
  await visit('highlights', game)
  await game.page.click('[data-best="true"] button:last-child')
  await previewReady(game)
  await game.keys.press('Space')
  await visit('clip', game)

  // A file dialog that nobody answers keeps the progress bar up.
  await game.app.evaluate(({ dialog }) => {
    dialog.showSaveDialog = () =>
      new Promise((answer) => (globalThis.cancelSaving = () => answer({ canceled: true, filePath: '' })))
  })
  await choose(game, words.save.gif)
  await game.page.waitForSelector('.clip-waiting')
  await visit('clip-progress', game)
  await game.app.evaluate(() => globalThis.cancelSaving())
  await game.page.waitForSelector('.clip-waiting', { state: 'detached' })
  await game.keys.press('Escape', 'Escape', 'Escape')
  await game.screen('title')
}
