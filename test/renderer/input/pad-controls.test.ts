import { expect, it } from 'vitest'
import { controlsOf, STANDARD_LAYOUT } from '../../../src/renderer/input/pad-controls'

const stick = (x: number, y: number, ...before) => [
  ...controlsOf({ axes: [x, y], buttons: [] }, [0, 0], STANDARD_LAYOUT, new Set(before)),
]

it('ignores a stick inside the dead zone', () => {
  expect(stick(0.4, -0.5)).toEqual([])
})

it('takes one direction from a stick, the one it leans to most', () => {
  expect([stick(0.8, 0.6), stick(-0.6, -0.8)]).toEqual([['right'], ['up']])
})

it('does not chatter at the edge of the dead zone or near a diagonal', () => {
  expect(stick(0.45, 0, 'right')).toEqual(['right'])
  expect(stick(0.68, 0.72, 'right')).toEqual(['right'])
  expect(stick(0.4, 0.9, 'right')).toEqual(['down'])
})
