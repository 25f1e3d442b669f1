// What the expert does that hard does not.
import { expect, it } from 'vitest'
import { createChance } from '../../../src/core/chance'
import { cellsToShoveFrom } from '../../../src/core/bots/ahead/shoving'
import { createMind } from '../../../src/core/bots/mind'
import { Strategist } from '../../../src/core/bots/race/strategist'
import { cellAt, pointOf } from '../../../src/core/arena/grid'
import { range } from '../../../src/core/collections'
import type { Round } from '../../../src/core/engine/state/state'
import { botRound, bundled, modeBeside } from '../../bench/bots/contests'
import { after, crashesOf, eventsOf, inField, roundFrom, SECOND, snakeOf } from '../engine/scene'
import { mealsOf, played } from './played'

/** The strategist's last word on a round that stands still. */
function planFor(round: Round) {
  const chance = createChance(1)
  const strategist = new Strategist(chance, createMind(chance, true))
  const { cell, sprint, flips } = range(0, 60)
    .map(() => strategist.think(round, snakeOf(round)))
    .at(-1)!
  return { to: pointOf(round.board, cell), sprint, flips }
}

it('spends a turbo charge on a race that it would lose, and not on one that it wins anyway', () => {
  const planIn = (row: string) => {
    const round = roundFrom(inField(row, 40, 9), { snakes: { lives: 2 } })
    snakeOf(round).turbo = 1
    return planFor(round)
  }
  expect(planIn('aaA...........*........Bbb')).toMatchObject({ to: [14, 0], sprint: true })
  expect(planIn('aaA...*.............................Bbb')).toMatchObject({ to: [6, 0], sprint: false })
})

it('saves that charge while one rival with one life is left to hunt', () => {
  const round = roundFrom(inField('aaA...........*........Bbb', 40, 9))
  snakeOf(round).turbo = 1
  expect(planFor(round)).toMatchObject({ sprint: false })
})

it.each([1, 2, 3])('hunts its last rival in Turbo, and shuts it in (seed %i)', (seed) => {
  const { round, tick } = botRound(bundled('food-fight'), ['expert', 'hard'], seed)
  let sprinted = 0
  while (!round.outcome) sprinted += Number((tick(), round.snakes[0].gear === 'turbo'))
  expect(round.outcome).toEqual({ winners: [1], reason: 'crash' })
  expect(sprinted).toBeGreaterThan(SECOND)
})

it.each(['king-of-the-hill', 'paint'])('keeps its Turbo in %s, where speed pays better than food', (name) => {
  const { round, tick } = botRound(bundled(name), ['expert', 'hard'], 1)
  const gears = range(1, 8 * SECOND).map(() => (tick(), round.snakes[0].gear))
  expect(gears.filter((gear) => gear === 'turbo').length).toBeGreaterThan(0.9 * gears.length)
})

it('spends a spare life at once when trails shut it off from the food', () => {
  const pen = inField('........bbB\n........b\n.aaA....b....*\n........b\n........b\nbbbbbbbbb', 30, 16)
  const crashesWith = (skill: 'hard' | 'expert') =>
    crashesOf(played(roundFrom(pen, { snakes: { tail: 'stays', lives: 2 } }), 1.5, skill)).length
  expect([crashesWith('expert'), crashesWith('hard')]).toEqual([1, 0])
})

it('drops a plan to reverse once the charge is spent', () => {
  const round = roundFrom(inField('bbB\n.\n.\n.\n.\n.\n..*..aaaaaaaaaaaaaaaaA', 40, 9), { snakes: { reverse: 2 } })
  const chance = createChance(1)
  const strategist = new Strategist(chance, createMind(chance, true))
  const think = () => strategist.think(round, snakeOf(round))
  expect(range(0, 20).map(think).at(-1)).toMatchObject({ flips: true })
  snakeOf(round).reverse--
  expect(think()).toBeUndefined()
})

it('reverses toward a food that lies beyond its tail', () => {
  const planIn = (row: string) => planFor(roundFrom(inField(row, 40, 9), { snakes: { reverse: 1 } }))
  expect(planIn('bbB\n.\n.\n.\n.\n.\n..*..aaaaaaaaaaaaaaaaA')).toMatchObject({ flips: true })
  expect(planIn('bbB\n.\n.\n.\n.\n.\n.....aaaaaaaaaaaaaaaaA..*')).toMatchObject({ flips: false })
})

it.each([
  [1, ['1 standard']],
  [0, []],
])('with %i Reverse, eats %j in a blind alley', (reverse, meals) => {
  const alley = inField('.\n.\n......#########\n.aaA.........*#\n......#########', 15, 8)
  const round = played(roundFrom(alley, { snakes: { reverse } }), 6, 'expert')
  expect([mealsOf(round), crashesOf(round)]).toEqual([meals, []])
})

it('stands still while its body shuts a rival in', () => {
  const trap = inField('bbB....a\n#######a\n.......a\n.......A', 14, 9)
  const crashesWith = (skill: 'hard' | 'expert') => {
    const round = played(roundFrom(trap), 0.8, skill)
    return [crashesOf(round), eventsOf(round, 'gear-changed').some(({ gear }) => gear === 'stop')]
  }
  expect(crashesWith('expert')).toEqual([['B snake A'], true])
  expect(crashesWith('hard')).toEqual([[], false])
})

it('waits beside where a teammate will kick the ball, and kicks it itself when it is the nearer', () => {
  const round = roundFrom(
    inField('.\n.\n.\n.\n.\n..bbB\n.\n.\n.\n.......aaA', 30, 12),
    { food: [{ moves: 'kicked', at: [[6, 5]] }] },
    { teams: [1, 1] },
  )
  const [ball] = round.foods.values()
  const goal = [cellAt(round.board, 29, 5)]
  const spotsOf = (letter: string, passes: boolean) =>
    cellsToShoveFrom(round, snakeOf(round, letter), ball, { goal, ownGoal: [], passes })
      .map((cell) => pointOf(round.board, cell).join())
      .sort()
  expect([spotsOf('A', true), spotsOf('A', false), spotsOf('B', true)]).toEqual([['11,3', '11,7'], ['5,5'], ['5,5']])
})

it.each([
  ['gear > 1', 'slow'],
  ['gear < 3', 'turbo'],
])('crosses a strip that kills if %s in %s', (test, gear) => {
  const round = roundFrom(inField('.\n.\n.aaA...........*', 18, 5), {
    snakes: { turbo: 2 },
    zone: [{ name: 'strip', rect: [8, 0, 3, 5] }],
    on: [{ event: 'move', if: `in(strip) && ${test}`, crash: true }],
  })
  played(after(round, 1), 8, 'expert')
  expect([mealsOf(round), crashesOf(round)]).toEqual([['1 standard'], []])
  expect(eventsOf(round, 'gear-changed').map((event) => event.gear)).toContain(gear)
})

it('does not circle a food for ever with a rival of its own size', () => {
  const { round, tick } = botRound(modeBeside('duel.toml'), ['expert', 'hard'], 1)
  while (round.tick < 15 * SECOND && round.totalEaten === 0 && !round.outcome) tick()
  expect(round.totalEaten).toBe(1)
})
