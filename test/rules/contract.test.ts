import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import type { Arena } from '../../src/core/arena/arena'
import { DIRECTIONS } from '../../src/core/arena/direction'
import { beside, createGrid, FLOOR, neighbour, PORTAL } from '../../src/core/arena/grid'
import { createCrew } from '../../src/core/bots/crew'
import { range } from '../../src/core/collections'
import { advanceRound, createRound } from '../../src/core/engine/match/round'
import { giveCommand } from '../../src/core/engine/moves/commands'
import { headOf } from '../../src/core/engine/state/body'
import { createSetup } from '../../src/core/engine/state/setup'
import { headingOf } from '../../src/core/engine/state/snake'
import { LANGUAGES } from '../../src/core/languages'
import { foreseen } from '../../src/core/rules/opening'
import type { Mode } from '../../src/core/rules/read'
import { wordsOf } from '../../src/core/text/rule-words'
import { readRuleText, ruleFilesIn } from '../../src/main/rule-files'
import { modeFrom, RULES_FOLDER, seatsUpTo } from '../core/rules/reading'
import { arenas, modes, twists } from './bundled'

const CLEAR_RUN = 5

function expectAllFloorReachable(arena: Arena) {
  const grid = createGrid(arena)
  const floor = [...grid.terrain.keys()].filter((cell) => grid.terrain[cell] === FLOOR)
  const exitsOf = (cell: number) =>
    DIRECTIONS.map((way) => neighbour(grid, cell, way)).filter((next) => grid.terrain[next] === FLOOR)
  const reached = new Set([floor[0]])
  for (const cell of reached) for (const next of exitsOf(cell)) reached.add(next)
  expect(reached.size).toBe(floor.length)
  expect(
    floor.filter((cell) => exitsOf(cell).length < 2),
    'dead ends',
  ).toEqual([])

  const intoWall = (cell: number) =>
    DIRECTIONS.some(
      (way) => grid.terrain[beside(grid, cell, way)] === PORTAL && grid.terrain[neighbour(grid, cell, way)] !== FLOOR,
    )
  expect(floor.filter(intoWall), 'portals that lead into a wall').toEqual([])
}

function expectClearStarts(mode: Mode) {
  for (const seats of range(mode.rules.min_players, mode.rules.max_players)) {
    const setup = createSetup({ ...mode, rules: { ...mode.rules, food: [] } }, { seats: seatsUpTo(seats), seed: 1 })
    expect(setup.arenas).toHaveLength(mode.arenas.length)
    for (const number of range(1, setup.arenas.length)) {
      const { board, snakes } = createRound(setup, number)
      for (const snake of snakes.slice(0, seats)) {
        let cell = headOf(snake.body)
        const ahead = range(1, CLEAR_RUN).map(() => (cell = neighbour(board, cell, headingOf(snake))))
        const blocked = ahead.filter(
          (each) => board.terrain[each] !== FLOOR || range(0, seats - 1).includes(board.snakeAt[each]),
        )
        expect([snake.body.length, blocked], `${seats} seats`).toEqual([mode.rules.snakes.length, []])
      }
    }
  }
}

describe('the bundled arenas', () => {
  it('all load, with portals and wrapping among them', () => {
    expect(arenas).toHaveLength(ruleFilesIn(join(RULES_FOLDER, 'arenas')).length)
    expect(new Set(arenas.map(({ map }) => map.join())).size).toBeGreaterThanOrEqual(30)
    expect(arenas.filter(({ wrap }) => wrap).length).toBeGreaterThanOrEqual(5)
    expect(arenas.filter(({ map }) => map.join().includes('A')).length).toBeGreaterThanOrEqual(5)
  })

  it.each(arenas)('$id is symmetric, all reachable, and has clear starts', (arena) => {
    const shape = arena.map.map((row) => row.replace(/[A-H]/g, '@').replace(/[<>^v]/g, '>'))
    expect(shape.toReversed()).toEqual(shape)
    expect(shape.map((row) => [...row].reverse().join(''))).toEqual(shape)
    expectAllFloorReachable(arena)
    for (const length of [3, 6]) expectClearStarts({ ...modeFrom(`snakes.length = ${length}`), arenas: [arena] })
  })
})

it.each([...modes, ...twists])('$fileName says how it is played, briefly in every language', ({ mode }) => {
  const texts = mode!.rules.hints!.flatMap((hint) => LANGUAGES.map((language) => wordsOf(hint, 'text', language)))
  expect(texts.length).toBeGreaterThan(0)
  expect(texts.filter((text) => text.split(' ').length > 9)).toEqual([])
})

describe.each(modes)('$fileName', ({ fileName, mode, problems }) => {
  it('has no problem, clear starts and no floor out of reach', () => {
    expect(problems).toEqual([])
    expectClearStarts(mode!)
    mode!.arenas.forEach(expectAllFloorReachable)
  })

  it('plays with every number of seats that it allows', () => {
    for (const seats of range(mode!.rules.min_players, mode!.rules.max_players)) {
      const round = createRound(createSetup(mode!, { seats: seatsUpTo(seats), seed: seats }))
      const crew = createCrew(seats, { 1: 'normal', 2: 'normal', 3: 'normal', 4: 'normal' })
      while (round.tick < 360 && !round.outcome) {
        crew(round, (snake, command) => giveCommand(round, snake, command))
        advanceRound(round)
      }
      expect([round.faults, round.outcome]).toEqual([[], undefined])
    }
  })

  if (fileName.endsWith('.txt')) return
  it('is commented, and described', () => {
    expect(readRuleText(join(RULES_FOLDER, fileName))).toMatch(/^# /)
    expect(mode!.rules.description).toBeTruthy()
  })

  if (mode?.rules.max_players === 1) return
  it('rewards eating, limits Stop and must end', () => {
    const { snakes, round } = foreseen(mode!.rules)
    expect(round.win_size || round.win_when || round.time_limit_s).toBeTruthy()
    expect(!snakes.gears || snakes.stop_limit_s > 0).toBe(true)
    expect(round.close_in_s + round.time_limit_s).toBeGreaterThan(0)
  })
})
