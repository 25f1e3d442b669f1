import { describe, expect, it } from 'vitest'
import { range } from '../../../src/core/collections'
import type { WrittenRules } from '../../../src/core/rules/schema'
import {
  after,
  eventsOf,
  expectBoard,
  foodAt,
  foodsOf,
  inField,
  MOVE,
  parked,
  roundFrom,
  scoresOf,
  SECOND,
} from './scene'

const FIELD = inField('aaA', 13, 13)
/** Where the food is after each of so many steps of 100 ms. */
function pathOf(moves: string, steps: number, seed = 1, drawing = FIELD, [x, y] = [5, 0]) {
  const round = parked(roundFrom(drawing, { food: [foodAt(x, y, { moves, move_ms: 100 })] }, { seed }))
  return [[x, y], ...range(1, steps).map(() => foodsOf(after(round, MOVE))[0])]
}
const stridesOf = (path: number[][]) =>
  path.slice(1).map(([x, y], index) => [Math.abs(x - path[index][0]), Math.abs(y - path[index][1])])

it('wanders a cell at a time, over floor alone', () => {
  const path = pathOf('wander', 60, 1, 'aaA...... ####..#.. ####.....', [5, 0])
  expect(new Set(stridesOf(path).map(([across, along]) => across + along))).toEqual(new Set([1]))
  expect(path.filter(([x, y]) => (x < 3 && y === 0) || (x < 4 && y > 0) || (x === 6 && y === 1))).toEqual([])
  expect(new Set(path.map(String)).size).toBeGreaterThan(8)
})

it('flees from a near head', () => {
  for (const seed of range(1, 5)) expect(pathOf('flee', 4, seed).map(([x, y]) => x - 2 + y)).toEqual([3, 4, 5, 6, 7])
})

it('chases a head, into its mouth', () => {
  expect(pathOf('chase', 3)).toEqual([[5, 0], [4, 0], [3, 0], undefined])
})

it('bounces on the diagonal', () => {
  const path = pathOf('bounce', 40, 1, FIELD, [6, 3])
  expect(new Set(stridesOf(path).map(String))).toEqual(new Set(['1,1']))
})

it('appears only in its zone', () => {
  const round = roundFrom(FIELD, { food: [{ zone: 'bed', keep: 9 }], zone: [{ name: 'bed', rect: [4, 4, 2, 2] }] })
  expect(foodsOf(round).toSorted()).toEqual([
    [4, 4],
    [4, 5],
    [5, 4],
    [5, 5],
  ])
})

describe('a ball', () => {
  const pitch = (drawing: string, more: WrittenRules = {}, y = 0) =>
    roundFrom(drawing, { snakes: { turbo: 1 }, food: [foodAt(3, y, { name: 'ball', moves: 'kicked' })], ...more })
  const LANE = inField('aaA', 30, 1)

  it('lies still until a head sends it rolling, and is not eaten', () => {
    expect(foodsOf(after(parked(pitch(LANE)), SECOND))).toEqual([[3, 0]])
    const round = after(pitch(LANE), MOVE, 'down', 'down', SECOND)
    expect([foodsOf(round), scoresOf(round), eventsOf(round, 'kicked').length]).toEqual([[[10, 0]], [0], 1])
  })

  it('goes farther from Turbo, and less far from Slow', () => {
    expect(foodsOf(after(pitch(LANE), 'up', 6, 'down', 'down', 'down', SECOND))).toEqual([[19, 0]])
    expect(foodsOf(after(pitch(LANE), 'down', 2 * MOVE, 'down', SECOND))).toEqual([[6, 0]])
  })

  it('comes back off a wall, and squirts out sideways with no room ahead', () => {
    expectBoard(after(pitch('aaA......#'), MOVE, 'down', 'down', SECOND), '.aaA..*..#')
    expectBoard(after(pitch('aaA.# .....'), MOVE), '.aaA# ...*.')
  })

  it('scores a goal for its last kicker as it enters a zone', () => {
    const zone = [
      { name: 'net', rect: [8, 0, 4, 1] },
      { name: 'line', rect: [5, 0, 1, 1] },
    ]
    const on = [{ event: 'goal', zone: 'net', food: 'ball', points: 1 }] as const
    expect(scoresOf(after(pitch(LANE, { zone, on: [...on] }), MOVE, 'down', 'down', SECOND))).toEqual([1])
  })

  it('names the owner of the home that it enters', () => {
    const more: WrittenRules = { zone: [{ name: 'net', home: [3, 3] }], on: [{ event: 'goal', points: 'other.seat' }] }
    const round = pitch('aaA.......... .........Bbb. .............', more)
    expect(scoresOf(after(round, 'B:down', 'B:down', MOVE, 'down', 'down', SECOND))).toEqual([2, 0])
  })
})
