import fc from 'fast-check'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import { createCrew } from '../../../src/core/bots/crew'
import { createRound } from '../../../src/core/engine/match/round'
import { createSetup } from '../../../src/core/engine/state/setup'
import { playRound } from '../../../src/core/simulation/play'
import type { FoodRule } from '../../../src/core/rules/schema'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import { changeBetween } from '../../../src/renderer/editing/edits'
import { mapIn, withMap } from '../../../src/renderer/editing/map-text'
import { lineBetween, paint, resized } from '../../../src/renderer/editing/painting'
import { addRecipe, hindranceTo, RECIPES } from '../../../src/renderer/editing/recipes'
import { missingSettings } from '../../../src/renderer/editing/settings'
import { renamedText, withName, withOneTitle } from '../../../src/renderer/editing/titles'
import { seatsUpTo } from '../../core/rules/reading'
import { commentsOf, modeOf, TEXTS } from './texts'

const { en, es } = CATALOGUES
const PLAIN_FOODS = ['own', 'reserved', 'boosts', 'turbo', 'gift', 'golden', 'jackpot', 'eggs'] as const

const WITHOUT_APPLES =
  'paint maze road breakout invaders crates option unicorn zombies hide grownUp race pizza tables'.split(' ')
const isPlain = ({ keep, value, ...rest }: FoodRule) =>
  isDeepStrictEqual(rest, { kind: 'standard', lasts_ms: 0, apart: 0 })

describe.each(TEXTS)('%s', (_, text) => {
  const { rules, arenas } = modeOf(text)

  it('takes each recipe, and keeps its own foods and comments', () => {
    for (const recipe of RECIPES.filter((each) => !hindranceTo(each, rules))) {
      const added = addRecipe(text, recipe, en.workshop.recipes)
      const after = modeOf(added).rules
      expect(after, recipe).not.toEqual(rules)
      const kept = rules.food.map((food) =>
        WITHOUT_APPLES.includes(recipe) && isPlain(food) ? { ...food, keep: 0 } : food,
      )
      expect(after.food.slice(0, rules.food.length), recipe).toMatchObject(kept)
      // A key that is set aside becomes a comment, which then ends with the one that it had.
      const lost = commentsOf(text).filter((old) => !commentsOf(added).some((comment) => comment.endsWith(old)))
      expect(lost, recipe).toEqual([])
    }
  })

  it('takes the plain recipes twice over', () => {
    const plain = [...PLAIN_FOODS, 'monster', 'wild', 'walls'] as const
    const all = [...plain, ...plain].reduce((sum, recipe) => addRecipe(sum, recipe, es.workshop.recipes), text)
    expect(modeOf(all).rules).toMatchObject({ wild: { count: 4 }, round: { close_in_s: 10 } })
    expect(modeOf(all).rules.food).toHaveLength(rules.food.length + 16)
  })

  it('changes only its map when painted', () => {
    const map = paint(arenas[0].map, 'wall', [[0, 0]], true)
    const painted = withMap(text, { ...arenas[0], map })
    const after = modeOf(painted)
    expect([after.arenas, mapIn(painted)]).toEqual([[{ ...arenas[0], id: '', map }], map])
    expect({ ...after.rules, arena: {} }).toEqual({ ...rules, arena: {} })
    expect(commentsOf(painted).toSorted()).toEqual(commentsOf(text).toSorted())
  })

  it('changes only its title when copied or renamed', () => {
    const name = 'A "b" \\ $& ñ'
    expect(modeOf(withOneTitle(text, name, 'd')).rules).toEqual({
      ...rules,
      name,
      description: 'd',
      es: rules.es && { ...rules.es, name },
    })
    expect(modeOf(withName(text, name)).rules).toEqual({ ...rules, name, es: rules.es && { ...rules.es, name } })
  })
})

it('makes the food of each plain food recipe appear in one round of the starter', () => {
  const starter = en.workshop.files.starter({ name: 'A' }).replace('win_size = 20', 'win_size = 60')
  const mode = modeOf(PLAIN_FOODS.reduce((text, recipe) => addRecipe(text, recipe, en.workshop.recipes), starter))
  const round = createRound(createSetup(mode, { seats: seatsUpTo(2), seed: 1 }))
  const made = playRound(round, createCrew(1, { 1: 'normal', 2: 'normal' })).foods.map((food) => food.made > 0)
  expect(made).toEqual(Array(9).fill(true))
})

it('adds each missing setting as a valid line, to the food at the cursor', () => {
  const text = '[[food]]\nkeep = 2\n\n[[food]]\nvalue = 2\n\n[snakes]\nturbo = 1\n'
  const { item, settings } = missingSettings(text, text.indexOf('keep'))
  const keys = settings.map(({ key }) => key)
  expect([item, keys.includes('value'), keys.includes('turbo'), keys.includes('lives')]).toEqual([1, true, false, true])
  for (const { table, key, add } of settings) {
    const { rules } = modeOf(add())
    expect(table === 'food' ? rules.food[0] : rules[table]).toHaveProperty(key)
    expect(add()).toContain(`\n${key} = `)
  }
  expect(missingSettings(text, text.indexOf('value')).settings.map(({ key }) => key)).not.toContain('value')
})

it('renames a VIBORAS.bat file in its comments, and leaves an unclosed text as it is', () => {
  expect(renamedText('a.txt', 'rem viboras.name = A\nset Snakes=2', '$1')).toBe('rem viboras.name = $1\nset Snakes=2')
  expect(renamedText('a.toml', 'name = """A\n', 'B')).toBe('name = """A\n')
})

it('finds the change that turns any text into another', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') })
  const holds = (before: string, after: string) => {
    const { from, to, insert } = changeBetween(before, after)
    return from <= to && before.slice(0, from) + insert + before.slice(to) === after
  }
  fc.assert(fc.property(text, text, holds), { seed: 1, numRuns: 500 })
})

describe('painting', () => {
  const blank = Array(4).fill('......')

  it('mirrors a stroke four ways', () => {
    expect(paint(blank, 'wall', lineBetween([0, 0], [1, 1]), true)).toEqual(['#....#', '.#..#.', '.#..#.', '#....#'])
    expect(paint(blank, 'wall', lineBetween([0, 0], [3, 0]), false)).toEqual(['####..', ...blank.slice(1)])
  })

  it('pairs portals across the middle, and erases both ends at once', () => {
    const rows = paint(blank, 'portal', [[1, 0]], true)
    expect(rows).toEqual(['.A..B.', '......', '......', '.B..A.'])
    expect(paint(rows, 'floor', [[1, 0]], false)).toEqual(['....B.', '......', '......', '.B....'])
  })

  it('faces starts inward, turns them, and keeps to four', () => {
    const rows = paint(blank, 'start', [[1, 0]], true)
    expect(rows).toEqual(['.>..<.', '......', '......', '.>..<.'])
    expect(paint(rows, 'start', [[1, 0]], true)).toEqual(['.v..v.', '......', '......', '.^..^.'])
    expect(paint(rows, 'start', [[2, 1]], true)).toEqual(['......', '..><..', '..><..', '......'])
  })

  it('resizes around the middle', () => {
    expect(resized(['#.', '.#'], 4, 4)).toEqual(['....', '.#..', '..#.', '....'])
    expect(resized(['....', '.#..', '..#.', '....'], 2, 2)).toEqual(['#.', '.#'])
  })

  it('refuses a map that it would damage, but not one with half a portal', () => {
    const mapOf = (rows: string) => mapIn(`[arena]\nmap = """\n${rows}`)
    expect(['..\n.\n"""', '.?\n"""', '..\n[snakes]', '.A\n"""'].map(mapOf)).toEqual([
      ...Array(3).fill('unreadable'),
      ['.A'],
    ])
  })
})
