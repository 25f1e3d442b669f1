import { expect, it } from 'vitest'
import { createChance, drawBetween, drawFrom } from '../../src/core/chance'

// Every replay depends on these. If a new version of the library changes them, keep the old version.
it.each([
  [0, 0, [3096, 24219, 8889, 22184]],
  [1, 1, [9159, 14675, 22029, 30737]],
  [2, 1, [15790, 24412, 29266, 3451]],
  [1, 2, [5065, 27868, 10532, 32609]],
  [0xffffffff, 1, [11969, 9255, 19216, 23668]],
])('seed %i, stream %i begins %j for good', (seed, stream, draws) => {
  const chance = createChance(seed, stream)
  expect(draws.map(() => drawBetween(chance, 0, 32767))).toEqual(draws)
})

it('takes no draw for a choice of one', () => {
  const chance = createChance(0)
  expect([drawFrom(chance, ['only']), drawBetween(chance, 0, 32767)]).toEqual(['only', 3096])
})
