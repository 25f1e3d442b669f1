import { expect, it } from 'vitest'
import { openArena } from '../../../src/core/arena/arena'
import { LEFT, RIGHT } from '../../../src/core/arena/direction'
import { findStarts } from '../../../src/core/arena/starts'

it('starts four snakes as mirror images, the first two in opposite corners', () => {
  expect(findStarts(openArena(46, 22), 4, 3)).toEqual([
    { x: 5, y: 5, heading: RIGHT },
    { x: 40, y: 16, heading: LEFT },
    { x: 40, y: 5, heading: LEFT },
    { x: 5, y: 16, heading: RIGHT },
  ])
})

it('starts two snakes half a turn apart, in different rows', () => {
  const [first, second] = findStarts(openArena(9, 9), 2, 3)!
  expect([first.x + second.x, first.y + second.y, first.y === second.y]).toEqual([8, 8, false])
})

it.each([
  [8, 8, 4, 7],
  [8, 63, 4, 25],
  [128, 8, 4, 50],
  [46, 22, 3, 45],
])('fits %i×%i with %i snakes of %i cells', (width, height, seats, length) => {
  expect(findStarts(openArena(width, height), seats, length)).toHaveLength(seats)
})

it('finds none where a snake has no first move', () => {
  expect(findStarts(openArena(8, 8), 1, 8)).toBeUndefined()
})

it('takes drawn starts while they fit, and finds its own when they do not', () => {
  const arena = { id: 'drawn', map: ['..>.........', '............'], wrap: false }
  expect(findStarts(arena, 1, 3)).toEqual([{ x: 2, y: 0, heading: RIGHT }])
  expect(findStarts(arena, 1, 5)![0].x).toBeGreaterThanOrEqual(4)
})
