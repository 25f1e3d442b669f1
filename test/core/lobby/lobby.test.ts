import { describe, expect, it } from 'vitest'
import { hasRivals, lineUp } from '../../../src/core/lobby/line-up'
import { rebind } from '../../../src/core/lobby/rebind'
import { canOutlast } from '../../../src/core/lobby/survival'
import { rulesSchema } from '../../../src/core/rules/schema'
import { DEFAULT_KEYS, settingsSchema } from '../../../src/core/stored/settings'
import { guideOf } from '../../../src/core/text/mode-guide'

describe('the line-up', () => {
  const linedUp = (occupants: string, min_players: number, max_players: number, team = 0) => {
    const seats = occupants.split(' ').map((occupant) => ({ occupant, team }))
    return lineUp(
      settingsSchema.parse({ lobby: { seats } }).lobby.seats,
      rulesSchema.parse({ min_players, max_players }),
    )
  }
  const who = (...args: Parameters<typeof linedUp>) =>
    linedUp(...args).entrants.map(({ seat, bot }) => `${seat} ${bot ?? 'person'}`)

  it('leaves empty seats out', () => {
    expect(who('player empty hard empty', 1, 4)).toEqual(['1 person', '3 hard'])
  })

  it('sends bots away before people, from the last seat', () => {
    expect(who('easy hard normal player', 2, 2)).toEqual(['1 easy', '4 person'])
  })

  it('fills empty seats with bots up to the fewest that the mode takes', () => {
    expect(who('empty empty player empty', 3, 4)).toEqual(['1 normal', '2 normal', '3 person'])
  })

  it('plays a one-seat mode as seat 1, by a person if there is one', () => {
    expect(who('hard empty player player', 1, 1)).toEqual(['1 person'])
    expect(who('empty hard easy empty', 1, 1)).toEqual(['1 hard'])
  })

  it('tells which seat of the lobby plays a one-seat mode', () => {
    expect(linedUp('hard player easy empty', 1, 1).entrants).toMatchObject([{ seat: 1, lobbySeat: 2 }])
  })

  it('gives a stand-in no team that its card does not show', () => {
    expect(linedUp('player empty empty empty', 2, 4, 1).entrants.map(({ team }) => team)).toEqual([1, 0])
  })

  it('names what keeps a match from starting', () => {
    expect(linedUp('player player player easy', 2, 2).obstacle).toBe('too-many-people')
    expect(linedUp('empty empty empty empty', 1, 4).obstacle).toBe('nobody')
  })

  it('has no rivals when all are one team', () => {
    expect([0, 1].map((team) => hasRivals(linedUp('player easy empty empty', 1, 4, team)))).toEqual([true, false])
  })
})

it('offers outlasting the others only where they can go out', () => {
  const snakes = { grace_ms: 'forever' }
  const modes = [{}, { snakes }, { snakes, monster: [{}] }, { snakes, round: { close_in_s: 30 } }]
  expect(modes.map((rules) => canOutlast(rulesSchema.parse(rules)))).toEqual([true, false, true, true])
})

describe('rebinding', () => {
  it('swaps with the seat that had the key', () => {
    expect(rebind(DEFAULT_KEYS, { seat: 1, role: 'up' }, 'KeyS')).toMatchObject({
      result: 'swapped',
      other: { seat: 2, role: 'down' },
      keys: [{ up: 'KeyS' }, { down: 'ArrowUp' }, {}, {}],
    })
  })

  it('swaps within a seat', () => {
    expect(rebind(DEFAULT_KEYS, { seat: 2, role: 'up' }, 'KeyS')).toMatchObject({
      keys: [{}, { up: 'KeyS', down: 'KeyW' }, {}, {}],
    })
  })

  it('never leaves a direction without a key', () => {
    expect(rebind(DEFAULT_KEYS, { seat: 1, role: 'gearUp' }, 'KeyW')).toEqual({
      result: 'needed',
      other: { seat: 2, role: 'up' },
    })
  })

  it.each(['Enter', 'NumpadEnter', 'Escape', 'F11', ''])('refuses %j', (code) => {
    expect(rebind(DEFAULT_KEYS, { seat: 1, role: 'up' }, code).result).toBe('reserved')
  })
})

describe("a mode's foods in words", () => {
  const told = (food: object[], language = 'en') =>
    guideOf(rulesSchema.parse({ food }), language).map(({ sentence }) => sentence)

  it.each([
    [{}, 'Grows you by 1. Always one on the board.'],
    [{ kind: 'reserved', keep: 3 }, 'Grows you by 1. Always 3 for each snake; a wall to the others.'],
    [{ kind: 'turbo', every_s: 15, lasts_ms: 8000 }, 'Gives a Turbo charge. One every 15 s, but not for long.'],
    [
      { kind: 'boost', owner: 'smallest', when: 'maxSize > 9' },
      'Grows you by 5. Comes now and then for the smallest; a wall to the others.',
    ],
    [{ grow: 0, points: 50, spawn: 'seconds' }, 'Scores 50, with no growth. Comes now and then.'],
    [
      { kind: 'turbo', points: -50, grow: 9 },
      'Gives a Turbo charge, grows you by 9 and costs 50 points. Always one on the board.',
    ],
    [{ kind: 'egg', grow: 2 }, 'Makes you lay an egg and grows you by 2. Always one on the board.'],
    [{ kind: 'shrink', keep: 'snakes' }, 'Shrinks you by 3. Always some on the board.'],
  ])('%j', (rule, sentence) => {
    expect(told([rule])).toEqual([sentence])
  })

  it('tells what a food gives and how it moves, and then what the power does', () => {
    expect(told([{ give: 'ghost', grow: 0, points: 0, every_s: 10 }, { moves: 'kicked' }])).toEqual([
      'You become a ghost for 5 seconds. One every 10 s.',
      'Rolls when you run into it. Always one on the board.',
      'Ghost: You pass through snakes, but not walls.',
    ])
  })

  it('puts the rules that react first, beside what they name, and leaves out those that change nothing seen', () => {
    const on = [
      { event: 'every', every_s: 1, if: 'in(hill)', points: 1 },
      { event: 'start', do: 'laps = 0' },
      { event: 'crash', place: 'crumb' },
    ]
    const rules = rulesSchema.parse({
      on,
      zone: [{ name: 'hill', center: [2, 2] }],
      food: [{ name: 'crumb', keep: 0 }],
    })
    expect(guideOf(rules, 'en')).toMatchObject([
      { zone: 'hill', sentence: 'Every second, if you are in the hill, you score 1.' },
      { food: { rule: { name: 'crumb' } }, sentence: 'When you crash, you leave an apple behind the tail.' },
      { sentence: 'Grows you by 1. Only the rules put it down.' },
    ])
  })

  it('tells rules that differ only in their amounts as one', () => {
    const food = [1, 2, 3].map((value) => ({ value, when: 1 }))
    expect(told(food)).toEqual(['Grows you by varying amounts. Just 3, never replaced.'])
    expect(told(food, 'es')).toEqual(['Creces según su valor. Solo hay 3, sin reemplazo.'])
  })

  it('leaves out a food that never appears', () => {
    expect(told([{ keep: 0 }])).toEqual([])
  })
})
