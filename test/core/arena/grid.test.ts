import fc from 'fast-check'
import { expect, it } from 'vitest'
import { stepsBetween, stepsFrom } from '../../../src/core/arena/grid'

it('counts each cell’s steps to the nearest source, across wrapping edges too', () => {
  const sizes = fc.record({
    width: fc.integer({ min: 1, max: 14 }),
    height: fc.integer({ min: 1, max: 9 }),
    wrap: fc.boolean(),
  })
  const property = fc.property(sizes, fc.array(fc.nat(), { maxLength: 4 }), (size, picks) => {
    const sources = picks.map((pick) => pick % (size.width * size.height))
    const steps = [...stepsFrom(size, sources)]
    expect(steps).toEqual(
      steps.map((_, cell) => Math.min(255, ...sources.map((source) => stepsBetween(size, cell, source)))),
    )
  })
  fc.assert(property, { seed: 1 })
})
