import { describe, expect, it } from 'vitest'
import { after, crashesOf, expectBoard, headAt, MOVE, movesDuring, roundFrom, snakeOf } from './scene'

const LANE = 'aaA...........................'
const FIELD = `
  .......
  .......
  .aaA...
  .......
  .......`

describe('time', () => {
  it('moves a snake with a delay of 100 on every twelfth tick', () => {
    expect(movesDuring(roundFrom(LANE), 40)).toEqual([12, 24, 36])
  })

  it('carries left-over progress into the next move', () => {
    expect(movesDuring(roundFrom(LANE, { snakes: { delay_ms: 70 } }), 42)).toEqual([9, 17, 26, 34, 42])
  })

  it('gives each snake its own pace', () => {
    const round = roundFrom('aaA.... bbB....', { snakes: { delay_ms: 'seat * 100' } })
    expectBoard(after(round, 4 * MOVE), '....aaA ..bbB..')
  })

  it('works out the delay after the move and its eating', () => {
    const round = roundFrom('aaA.*.......', { snakes: { delay_ms: '100 - 50 * eaten' } })
    expect(movesDuring(round, 36)).toEqual([12, 24, 30, 36])
  })

  it('does not work out the delay between moves', () => {
    const round = roundFrom(LANE, { snakes: { delay_ms: 'seconds ? 100 : 1500' } })
    expect(movesDuring(round, 192)).toEqual([180, 192])
  })

  it.each([
    ['1', 20],
    ['99999', 5000],
  ])('clamps a delay of "%s" to %i', (delay_ms, clamped) => {
    expect(snakeOf(roundFrom(LANE, { snakes: { delay_ms } })).delayMs).toBe(clamped)
  })

  it('scales the speed by a seat’s pace handicap', () => {
    const round = roundFrom('aaA...... bbB...... ccC......', {}, { paces: [50, 100, 150] })
    expectBoard(after(round, 4 * MOVE), '..aaA.... ....bbB.. ......ccC')
  })

  it('stands still once the round is over', () => {
    expect(after(roundFrom('.aaA'), 100).tick).toBe(MOVE)
  })
})

describe('turns', () => {
  it('turns in the snake’s own frame', () => {
    expect(headAt(after(roundFrom(FIELD), 'left', MOVE))).toEqual([3, 1])
    expect(headAt(after(roundFrom(FIELD), 'right', MOVE))).toEqual([3, 3])
    expect(headAt(after(roundFrom('.... .Aaa'), 'right', MOVE))).toEqual([1, 0])
  })

  it('waits for the next move', () => {
    expectBoard(after(roundFrom(FIELD), 'left', MOVE - 1), FIELD)
  })

  it('makes a U-turn of two taps between moves', () => {
    expectBoard(
      after(roundFrom(FIELD), 'left', 'left', 2 * MOVE),
      `.......
       ..Aa...
       ...a...
       .......
       .......`,
    )
  })

  it('drops a third tap', () => {
    expect(headAt(after(roundFrom(FIELD), 'left', 'left', 'right', 3 * MOVE))).toEqual([1, 1])
  })

  it('has room again once a move has taken a turn', () => {
    expect(headAt(after(roundFrom(FIELD), 'left', 'left', MOVE, 'right', 2 * MOVE))).toEqual([2, 0])
  })
})

describe('edges', () => {
  const wrap = { arena: { edges: 'wrap' } } as const

  it('crashes a snake at a solid edge', () => {
    expect(crashesOf(after(roundFrom('.aaA'), MOVE))).toEqual(['A wall'])
  })

  it.each([
    ['.aaA', 'A.aa'],
    ['Aaa.', 'aa.A'],
    ['A a a .', 'a a . A'],
    ['. a a A', 'A . a a'],
  ])('wraps %s to %s', (before, then) => {
    expectBoard(after(roundFrom(before, wrap), MOVE), then)
  })

  it('blocks on what lies across a wrapping edge', () => {
    expect(crashesOf(after(roundFrom('#.aaA', wrap), MOVE))).toEqual(['A wall'])
  })
})

describe('portals', () => {
  it('lets a head out of the other end, heading the same way, in one move', () => {
    const round = roundFrom(`
      aaA@...
      ..@....`)
    expectBoard(after(round, MOVE), '.aa@... ..@A...')
    expectBoard(after(round, 2 * MOVE), '...@... ..@aaA.')
  })

  it('works from either end and in any direction', () => {
    const round = roundFrom(`
      ...
      @..
      ..@
      ..A
      ..a`)
    expect(headAt(after(round, MOVE))).toEqual([0, 0])
  })

  it('eats the food at the exit', () => {
    expect(snakeOf(after(roundFrom('aaA@.@*'), MOVE)).score).toBe(1)
  })

  it.each([
    ['aaA@.@#', 'A wall'],
    ['aaA@.@', 'A wall'],
    ['aaA@.@bbB.', undefined],
    ['aaA@.@2.bB.', 'A reserved-food B'],
  ])('treats the exit of %s as the next cell', (drawing, crash) => {
    expect(crashesOf(after(roundFrom(drawing), MOVE)).at(0)).toBe(crash)
  })

  it('makes a head-on of two heads that meet through it', () => {
    expect(crashesOf(after(roundFrom('aaA@.@Bbb'), MOVE))).toEqual(['A head-on B', 'B head-on A'])
  })
})
