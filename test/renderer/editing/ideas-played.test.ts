// The recipes for ideas that children and arcades have, each played on the starter by scripted players.
import { describe, expect, it } from 'vitest'
import { pointOf, stepsBetween } from '../../../src/core/arena/grid'
import { createCrew, playTick } from '../../../src/core/bots/crew'
import { range } from '../../../src/core/collections'
import { cellsFor } from '../../../src/core/engine/floor/zones'
import { advanceMatch, createMatch, startNextRound } from '../../../src/core/engine/match/match'
import { wordsNow } from '../../../src/core/engine/scripting/showing'
import { lampsOf } from '../../../src/core/engine/scripting/sight'
import { cellsOf, headOf } from '../../../src/core/engine/state/body'
import { createSetup } from '../../../src/core/engine/state/setup'
import type { Round } from '../../../src/core/engine/state/state'
import { cellsOfThing } from '../../../src/core/engine/state/things'
import { inscriptionOf } from '../../../src/core/text/labels'
import type { Recipe } from '../../../src/renderer/editing/recipes'
import {
  after,
  crashesOf,
  eventsOf,
  headAt,
  powersOf,
  scoresOf,
  SECOND,
  sizesOf,
  snakeOf,
} from '../../core/engine/scene'
import { seatsUpTo } from '../../core/rules/reading'
import { anywhere, cellOf, drive, isAimedAt, piecesOf, toward } from './driving'
import { begin, IDEAS, starterWith } from './recipe-rounds'

const play = (recipe: Recipe, seats = 1, seed = 1) => begin(starterWith(recipe), seats, seed)
/** With lives enough for a player who charges at the enemy. */
const reckless = (recipe: Recipe) =>
  begin(
    starterWith(recipe, (text) => text.replace('lives = 3', 'lives = 99')),
    1,
  )
const bodyOf = (round: Round, letter: string) => () => cellsOf(snakeOf(round, letter).body)
const covered = (round: Round, name: string) => piecesOf(round, name).flatMap((thing) => cellsOfThing(round, thing))
const zone =
  (round: Round, index = 0) =>
  () =>
    round.zones[index].cells
const hasCrash = (round: Round) => () => crashesOf(round).length > 0

/** Seat 1 makes for these cells, and taps forward whenever it faces one, until something holds. */
function hunt(round: Round, cells: () => readonly number[], isDone: () => unknown, others = {}) {
  const fireAtWill = () => {
    if (isAimedAt(round, 'A', cells()) && round.tick % 20 === 0) after(round, 'up')
    return isDone()
  }
  const isFar = (cell: number) => stepsBetween(round.board, cell, headOf(snakeOf(round).body)) > 3
  return drive(round, { A: () => cells().filter(isFar), ...others }, fireAtWill, 200)
}

it.each(IDEAS)('%s: four bots play ten seconds of it, with no fault in its rules', (idea) => {
  const round = play(idea, 4)
  const crew = createCrew(1, { 1: 'normal', 2: 'normal', 3: 'normal', 4: 'normal' })
  const types = range(1, 10 * SECOND).flatMap(() => playTick(round, crew).map(({ type }) => type))
  expect(types.filter((type) => ['rule-fault', 'overworked', 'round-over'].includes(type))).toEqual([])
})

describe("children's ideas", () => {
  it('lasers: a shot crashes the rival that it hits, and costs it a life', () => {
    const round = play('lasers', 2)
    const shot = () => crashesOf(round).includes('B thing A')
    hunt(round, () => [headOf(snakeOf(round, 'B').body)], shot, { B: toward(round, 'apple') })
    expect(round.seats[1].lives).toBeLessThan(3)
  })

  it('boss: it throws fire, and twenty shots win the round for all', () => {
    const round = reckless('boss')
    drive(round, { A: anywhere }, () => piecesOf(round, 'flame').length > 0, 3)
    hunt(
      round,
      () => covered(round, 'boss'),
      () => round.outcome,
    )
    expect(eventsOf(round, 'thing-hurt')).toHaveLength(20)
    expect(round.outcome).toEqual({ winners: [1], reason: 'condition' })
  })

  it('maze: a ghost crashes you, unless you have had a star, and the last dot ends the round', () => {
    const round = play('maze')
    drive(round, { A: toward(round, 'spook') }, hasCrash(round))
    expect(crashesOf(round)).toEqual(['A rule'])
    const starred = () => (powersOf(round).includes('fangs') ? toward(round, 'spook') : toward(round, 'star'))()
    drive(round, { A: starred }, () => eventsOf(round, 'thing-removed').length > 0)
    expect(eventsOf(round, 'gained').map(({ amount }) => amount)).toContain(10)
    drive(round, { A: toward(round, 'dot') }, () => round.outcome, 400)
    expect([piecesOf(round, 'dot'), round.outcome!.winners]).toEqual([[], [1]])
  })

  it('race: a skin slows whoever comes next, and only three whole laps win', () => {
    const round = after(play('race'), 'up', 1)
    const [skin] = piecesOf(round, 'skin')
    drive(round, { A: () => [cellOf(round, 27, 2)] }, () => headAt(round)[0] === 27)
    expect(scoresOf(round)).toEqual([0])
    drive(round, { A: zone(round, 1) }, () => scoresOf(round)[0] === 1)
    drive(round, { A: () => [cellOf(round, 2, 6)] }, () => headAt(round)[0] === 2)
    drive(round, { A: () => [skin.cell] }, () => powersOf(round).includes('slow'))
    expect(piecesOf(round, 'skin')).toEqual([])
    drive(round, { A: () => zone(round, 1 - (scoresOf(round)[0] % 2))() }, () => round.outcome)
    expect([scoresOf(round), round.outcome!.reason]).toEqual([[6], 'score'])
  })

  it('zombies: the bitten join the first zombie, who wins with the last of them; unbitten, the rest win', () => {
    const round = play('zombies', 3)
    drive(round, { A: bodyOf(round, 'B') }, () => eventsOf(round, 'joined').length > 0)
    expect([round.seats[1].side === round.seats[0].side, round.outcome]).toEqual([true, undefined])
    drive(round, { A: bodyOf(round, 'C') }, () => round.outcome)
    expect(round.outcome!.winners).toEqual([1])
    expect(after(play('zombies', 3), 40 * SECOND).outcome!.winners).toEqual([2, 3])
  })

  it('hide: the seeker has the only steady lamp, and a touch finds a hider; unfound, the hiders win', () => {
    const round = after(play('hide', 2), 1.5 * SECOND)
    expect(lampsOf(round)).toHaveLength(1)
    expect(lampsOf(after(round, 2 * SECOND))).toHaveLength(2)
    drive(round, { A: bodyOf(round, 'B') }, () => round.outcome)
    expect([crashesOf(round).length, round.outcome!.winners]).toEqual([1, [1]])
    expect(after(play('hide', 2), 40 * SECOND).outcome!.winners).toEqual([2])
  })

  it('grownUp: the one alone is long, has one life, and scores an apple once for each child', () => {
    const round = play('grownUp', 4)
    expect(round.seats.map(({ lives, startLength }) => `${lives} ${startLength}`)).toEqual([
      '1 12',
      '5 3',
      '5 3',
      '5 3',
    ])
    const apples = toward(round, 'apple')
    drive(round, { A: apples, B: apples, C: anywhere, D: anywhere }, () => scoresOf(round)[0] && scoresOf(round)[1])
    const worth = new Set(eventsOf(round, 'food-eaten').map(({ seat, points }) => `${seat === 1} ${points}`))
    expect(worth).toEqual(new Set(['true 3', 'false 1']))
  })

  it('pizza: it scores only at the house, and five win', () => {
    const round = play('pizza')
    const errand = () => (powersOf(round).length > 0 ? zone(round) : toward(round, '🍕'))()
    drive(round, { A: errand }, () => powersOf(round).includes('pizza'))
    expect(scoresOf(round)).toEqual([0])
    drive(round, { A: errand }, () => round.outcome)
    expect([scoresOf(round), powersOf(round)]).toEqual([[5], []])
  })

  it('tables: one apple bears the answer, which scores and brings a new sum, while a wrong one costs a point', () => {
    const round = after(play('tables'), 1)
    const written = (name: string) => piecesOf(round, name).map((food) => Number(inscriptionOf(round, food, 'en')))
    const sums = new Set<string>()
    for (const meals of range(1, 5)) {
      const sum = wordsNow(round, round.rules.round.goal!)
      const [a, b] = sum.match(/\d+/g)!.map(Number)
      sums.add(sum)
      expect([written('right'), written('wrong').length]).toEqual([[a * b], 3])
      expect(written('wrong')).not.toContain(a * b)
      const rights = () => eventsOf(round, 'food-eaten').filter(({ points }) => points === 1).length
      after(
        drive(round, { A: toward(round, 'right') }, () => rights() === meals),
        1,
      )
    }
    expect(sums.size).toBeGreaterThan(2)
    const [before] = scoresOf(round)
    drive(round, { A: toward(round, 'wrong') }, () => scoresOf(round)[0] === before - 1)
  })

  it('shop: the coins of one round buy a shield as the next one starts', () => {
    const match = createMatch(createSetup(starterWith('shop'), { seats: seatsUpTo(1), seed: 1 }))
    const first = drive(
      match.round,
      { A: toward(match.round, 'apple') },
      () => match.round.seats[0].meters[0] > 5 && match.round.tick > 9 * SECOND,
    )
    expect(first.zones[0].door).not.toBe('open')
    while (!first.outcome) advanceMatch(match)
    const [coins] = first.seats[0].meters
    startNextRound(match)
    const { round } = match
    drive(round, { A: zone(round) }, () => powersOf(round).includes('shield'), 8)
    expect(round.seats[0].meters).toEqual([coins - 5 + eventsOf(round, 'food-eaten').length])
  })

  it('unicorn: it keeps moving, and five catches win', () => {
    const round = play('unicorn')
    drive(round, { A: toward(round, '🦄') }, () => round.outcome, 200)
    const meals = eventsOf(round, 'food-eaten')
    expect([meals.length, meals.some(({ food }) => food.step!.from !== food.cell)]).toEqual([5, true])
  })
})

describe("the arcades' ideas", () => {
  it('paint: the score is the cells painted, and after a minute whoever moved about wins', () => {
    const round = play('paint', 2)
    const bare = () => range(0, 34 * 16 - 1).filter((cell) => !round.zones[0].mask[cell])
    const ring = [cellOf(round, 1, 1), cellOf(round, 3, 3)]
    drive(round, { A: bare, B: () => ring }, () => round.outcome)
    expect([round.tick, round.outcome!.winners]).toEqual([60 * SECOND, [1]])
    expect(Math.abs(scoresOf(round)[0] - cellsFor(round, round.zones[0], 1).length)).toBeLessThanOrEqual(1)
    expect(scoresOf(round)[0]).toBeGreaterThan(200)
  })

  it('bombs: two seconds after a tap, the blast is a cross that crashes whoever is in it', () => {
    const round = after(play('bombs'), SECOND, 'up', 1)
    const [{ cell }] = piecesOf(round, 'bomb')
    const [x, y] = pointOf(round.board, cell)
    drive(round, { A: () => [cell] }, () => piecesOf(round, 'blast').length > 0, 2.1)
    const blast = covered(round, 'blast').map((each) => pointOf(round.board, each))
    expect(blast.length).toBeGreaterThan(12)
    expect(blast.filter(([column, row]) => column !== x && row !== y)).toEqual([])
    drive(round, { A: toward(round, 'blast') }, hasCrash(round), 0.5)
    expect(crashesOf(round)[0]).toMatch(/^A thing/)
  })

  it('road: the apples come on each side by turns, and a car crashes you', () => {
    const round = play('road')
    drive(round, { A: toward(round, '🚗') }, hasCrash(round))
    expect(crashesOf(round)).toEqual(['A thing'])
    drive(round, { A: toward(round, 'apple') }, () => round.outcome, 200)
    const rows = eventsOf(round, 'food-eaten').map(({ food }) => pointOf(round.board, food.cell)[1])
    expect(rows.slice(1).map((row, index) => Math.abs(row - rows[index]))).toEqual(Array(7).fill(12))
  })

  it('breakout: kicked balls break the bricks, and the last one wins', () => {
    const round = play('breakout')
    drive(round, { A: toward(round, 'kicked') }, () => round.outcome, 900)
    expect([eventsOf(round, 'thing-destroyed').length, round.outcome!.reason]).toEqual([24, 'condition'])
  })

  it('invaders: they come for you, three shots kill one, and the last one wins', () => {
    const round = reckless('invaders')
    const before = covered(round, 'invader')
    drive(round, { A: anywhere }, () => String(covered(round, 'invader')) !== String(before), 1)
    hunt(
      round,
      () => covered(round, 'invader'),
      () => round.outcome,
    )
    expect([eventsOf(round, 'thing-destroyed').length, round.outcome!.winners]).toEqual([18, [1]])
  })
})

describe("other snake games' ideas", () => {
  it('crates: pushing each onto its mark wins, and idling loses', () => {
    const round = play('crates')
    const reach = (x: number, y: number) =>
      drive(round, { A: () => [cellOf(round, x, y)] }, () => round.outcome ?? String(headAt(round)) === `${x},${y}`)
    // The two in the middle go up and round a corner. The others go straight.
    const pushes = [
      ...['9,7 9,6 9,5 8,5 8,4 8,3 9,3 10,3 10,4 9,4 8,4 7,4', '7,5 7,6 10,6 10,5 9,5 9,4 10,4 11,4 12,4 12,5'],
      ...['3,4 3,3 4,3 5,3 6,3 7,3', '16,4 16,3 15,3 14,3 13,3 12,3'],
      ...['3,8 3,7 4,7 5,7 6,7 7,7', '16,8 16,7 15,7 14,7 13,7 12,7'],
    ]
    for (const cells of pushes) {
      expect(round.outcome).toBeUndefined()
      for (const [x, y] of cells.split(' ').map((cell) => cell.split(','))) reach(Number(x), Number(y))
    }
    expect(after(round, 1).outcome).toEqual({ winners: [1], reason: 'condition' })
    expect(after(play('crates'), 90 * SECOND).outcome!.winners).toEqual([])
  })

  it('lantern: the light shrinks with time, and an apple brings some back', () => {
    const round = begin(
      starterWith('lantern', (text) => text.replace('keep = 3', 'keep = "seconds >= 16"')),
      1,
    )
    const light = () => lampsOf(round)![0].radius
    expect(light()).toBe(7)
    drive(round, { A: anywhere }, () => round.tick === 16 * SECOND)
    expect(light()).toBe(3)
    drive(round, { A: toward(round, 'apple') }, () => sizesOf(round)[0] > 3)
    expect(light()).toBeGreaterThan(3)
  })

  it("poison: a rival's trail crashes you, and your own does not", () => {
    const round = play('poison', 2)
    const trailOf = (seat: number) => () =>
      cellsFor(round, round.zones[0], seat).filter((cell) => round.board.snakeAt[cell] < 0)
    const isOnOwn = () => cellsFor(round, round.zones[0], 1).includes(headOf(snakeOf(round).body))
    drive(round, { A: trailOf(1), B: anywhere }, () => round.tick > SECOND && isOnOwn())
    expect(crashesOf(round)).toEqual([])
    drive(round, { A: trailOf(2), B: anywhere }, hasCrash(round))
    expect(crashesOf(round)[0]).toMatch(/^A rule/)
  })

  it('mines: the one that is touched crashes you, and sets off only mines within three steps of a blast', () => {
    const chains = range(1, 8).map((seed) => {
      const round = after(play('mines', 1, seed), 1)
      after(drive(round, { A: toward(round, 'mine') }, hasCrash(round)), SECOND / 2)
      return [eventsOf(round, 'thing-destroyed').map(({ thing }) => thing.cell), round] as const
    })
    expect(Math.max(...chains.map(([blown]) => blown.length))).toBeGreaterThan(1)
    for (const [[first, ...others], { board }] of chains)
      for (const cell of others)
        expect([first, ...others].some((each) => each !== cell && stepsBetween(board, each, cell) <= 3)).toBe(true)
  })
})
