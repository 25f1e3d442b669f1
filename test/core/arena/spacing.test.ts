import fc from 'fast-check'
import { expect, it } from 'vitest'
import { stepsBetween } from '../../../src/core/arena/grid'
import { farthestCells } from '../../../src/core/arena/spacing'
import { bestBy, range } from '../../../src/core/collections'

it('finds the very cells that a plain search does', () => {
  const sizes = fc.record({
    width: fc.integer({ min: 1, max: 24 }),
    height: fc.integer({ min: 1, max: 14 }),
    wrap: fc.boolean(),
  })
  const numbers = fc.array(fc.nat(), { maxLength: 12 })
  const property = fc.property(
    sizes,
    numbers,
    fc.integer({ min: 1, max: 50 }),
    fc.nat(9),
    fc.nat(),
    (size, drawn, enough, taken, salt) => {
      const cells = range(0, size.width * size.height - 1)
      const sources = drawn.map((each) => each % cells.length)
      const suits = (cell: number) => (Math.imul(cell + salt, 0x9e3779b1) >>> 8) % 9 >= taken
      const distance = (cell: number) => Math.min(enough, ...sources.map((source) => stepsBetween(size, cell, source)))
      expect(farthestCells(size, sources, enough, suits)).toEqual(bestBy(cells.filter(suits), distance))
    },
  )
  fc.assert(property, { seed: 2018, numRuns: 1500 })
})
