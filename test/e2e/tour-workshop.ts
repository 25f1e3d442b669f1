import type { Language } from '../../src/core/languages'
import { CATALOGUES } from '../../src/core/text/catalogue'
import type { Game } from './harness'
import type { Visit } from './tour'
import { deskOf } from './workshop-desk'

/** From the title through each of the workshop's panels, and back. The profile must hold a mode of the player's. */
export async function workshop(game: Game, language: Language, visit: Visit) {
  const { page } = game
  const words = CATALOGUES[language].workshop
  const { click, answer, line, typeAfter, verdict, paint } = deskOf(game)
  const stopAt = async (stop: string, selector: string) => {
    await game.page.waitForSelector(selector)
    await visit(stop, game)
  }

  await click(words.heading)
  await stopAt('workshop-open', '.picker')
  await click(new RegExp(words.files.new))
  await click(words.recipes.add)
  await stopAt('workshop-recipes', '.picker')
  await click(new RegExp(words.recipes.list.jackpot.name))
  await click(words.recipes.add)
  await click(new RegExp(words.recipes.list.gift.name))
  await click(words.editor.addSetting)
  await stopAt('workshop-settings', '.picker')
  await click(/^color/)

  await click(words.builder.add)
  await click(words.builder.more.then)
  await stopAt('workshop-actions', '.option-menu')
  await page
    .locator('.option-menu .tile', { hasText: new RegExp(`${CATALOGUES[language].rules.actions.give}\\s?[:：]`) })
    .click()
  await stopAt('workshop-powers', '.option-menu canvas')
  await page.locator('.option-menu .tile').last().click()
  await stopAt('workshop-rule', '[data-row="extras"]')
  await click(words.builder.done.add)

  await click(words.tabs.arena)
  await click(words.painter.tools.zone)
  await paint([0.2, 0.7], [0.3, 0.7])
  await stopAt('workshop-zones', '.cm-line:has-text("sign = ")')
  await click(words.painter.tools.thing)
  await stopAt('workshop-things', '.option-menu canvas')
  // A thing would make the bots look ahead, and the balance slow.
  await game.keys.press('Escape')
  await click(words.painter.tools.wall)
  await paint([0.3, 0.25], [0.4, 0.25], [0.4, 0.35])
  await stopAt('workshop-painter', '.rule-wall')
  await click(words.tabs.balance)
  await click(words.balance.run)
  await stopAt('workshop-balance', '.findings')

  await click(words.tabs.preview)
  await game.page.locator('.watch th button').last().click()
  await typeAfter('owner = ', '\nlast_ms = 900')
  await verdict('error')
  await line('kind = ').click()
  await stopAt('workshop', '.preview canvas')
  await game.page.click('.file-name')
  await stopAt('workshop-file', '.file-menu')
  await game.keys.press('Escape', 'Escape')
  await stopAt('workshop-leaving', '.question')
  await answer(words.files.leaving.discard)
  await game.screen('title')
}
