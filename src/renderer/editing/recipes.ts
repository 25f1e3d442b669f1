import type { Catalogue } from '../../core/text/catalogue'
import { addTable, pairAt, setKey, type Entry } from './edits'
import { outlineOf } from './outline'

export const RECIPES = [
  'own',
  'reserved',
  'boosts',
  'turbo',
  'gift',
  'golden',
  'jackpot',
  'eggs',
  'monster',
  'wild',
  'walls',
] as const
export type Recipe = (typeof RECIPES)[number]

type Words = Catalogue['workshop']['recipes']

export const VIOLET = '#b57bff'
export const GOLD = '#ffc400'

function foodEntries({ notes }: Words): Record<Exclude<Recipe, 'monster' | 'wild' | 'walls'>, Entry[]> {
  return {
    own: [
      ['kind', '"standard"', notes.kind],
      ['color', `"${VIOLET}"`],
      ['value', '3', notes.value],
      ['every_s', '3', notes.every],
      ['lasts_ms', '8000', notes.lasts],
    ],
    reserved: [
      ['kind', '"reserved"'],
      ['keep', '1', notes.keepEach],
    ],
    boosts: [
      ['kind', '"boost"'],
      ['value', '"rand(2, 9)"', notes.randomValue],
      ['every_s', '6', notes.every],
      ['most', '3', notes.most],
    ],
    turbo: [
      ['kind', '"turbo"'],
      ['every_s', '10', notes.every],
      ['lasts_ms', '7000', notes.lasts],
    ],
    gift: [
      ['kind', '"boost"'],
      ['owner', '"smallest"', notes.owner],
      ['when', '"maxSize - minSize >= 5"', notes.when],
      ['rearm', '"maxSize - minSize < 3"', notes.rearm],
    ],
    golden: [
      ['color', `"${GOLD}"`],
      ['grow', '10', notes.grow],
      ['points', '10'],
      ['every_s', '9', notes.every],
      ['lasts_ms', '6000', notes.lasts],
    ],
    jackpot: [
      ['kind', '"boost"'],
      ['value', '"prize += 1"', notes.prize],
    ],
    eggs: [
      ['kind', '"egg"'],
      ['every_s', '8', notes.every],
      ['most', '2', notes.most],
    ],
  }
}

/** The text with a recipe's commented lines in their place. */
export function addRecipe(text: string, recipe: Recipe, words: Words): string {
  const { name, about } = words.list[recipe]
  const heading = `${name}. ${about}`
  if (recipe === 'walls') return setKey(text, 'round', ['close_in_s', '10', words.notes.closeIn])
  if (recipe === 'wild') return setKey(text, 'wild', ['count', '4', words.notes.wild])
  if (recipe === 'monster') return addTable(text, 'monster', heading, [['delay_ms', '300', words.notes.monsterDelay]])

  // A file without foods plays with one apple, which the first `[[food]]` would take away.
  const outline = outlineOf(text)
  const hasFoods = outline.foods.length > 0 || pairAt(outline, 'food') !== undefined
  const fed = hasFoods ? text : addTable(text, 'food', words.notes.usualApple, [['keep', '1']])
  return addTable(fed, 'food', heading, foodEntries(words)[recipe])
}
