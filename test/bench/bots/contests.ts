// The measurements that the benchmarks take at full size, and the tests in small.
import type { Arena } from '../../../src/core/arena/arena'
import { DIRECTIONS } from '../../../src/core/arena/direction'
import { neighbour, stepsBetween } from '../../../src/core/arena/grid'
import { createCrew } from '../../../src/core/bots/crew'
import { range, sumBy } from '../../../src/core/collections'
import { isOpenTo } from '../../../src/core/engine/board'
import { cellsOf, headOf } from '../../../src/core/engine/body'
import { giveCommand } from '../../../src/core/engine/commands'
import { advanceRound, createRound } from '../../../src/core/engine/round'
import { createSetup } from '../../../src/core/engine/setup'
import type { Snake } from '../../../src/core/engine/snake'
import type { Round } from '../../../src/core/engine/state'
import { TICKS_PER_SECOND } from '../../../src/core/engine/time'
import type { Mode } from '../../../src/core/rules/read'
import type { Skill } from '../../../src/core/rules/schema'
import { simulate } from '../../../src/core/simulation/simulation'
import { arenas, modes } from '../../rules/bundled'

export const ARENAS = arenas
/** By the name that the command line takes. */
export const MODES = new Map(modes.map(({ fileName, mode }) => [fileName.replace(/\.\w+$/, ''), mode!]))
export const bundled = (name: string) => MODES.get(name)!

/** Steps within which another snake may be to blame for a crash. */
const BLAME_STEPS = 2

/** One bot against so many of another skill, taking each seat for an equal share of the rounds. */
export function contest(mode: Mode, skill: Skill, against: Skill, rivals: number, rounds: number) {
  const reports = range(0, rivals).map((place) => {
    const bots = Array<Skill>(rivals).fill(against).toSpliced(place, 0, skill)
    return simulate(mode, { bots, rounds: rounds / bots.length, seed: place + 1, waitingRounds: 0 })
  })
  const wins = sumBy(reports.entries(), ([place, { seats }]) => seats[place].wins)
  return { wins, decided: sumBy(reports, ({ rounds, draws }) => rounds - draws) }
}

/** A round among bots, with a function that plays one tick of it. */
export function botRound(mode: Mode, bots: Skill[], seed: number, arena?: Arena) {
  const seats = bots.map((_, index) => ({ seat: index + 1 }))
  const round = createRound(createSetup(mode, { seats, seed, arenas: arena && [arena] }))
  const crew = createCrew(seed, Object.fromEntries(bots.map((skill, index) => [index + 1, skill])))
  const tick = () => {
    crew(round, (snake, command) => giveCommand(round, snake, command))
    return advanceRound(round)
  }
  return { round, tick }
}

/** It had another open cell to turn to, or no other snake had a hand in shutting it in. */
function isUnforced({ board, snakes }: Round, snake: Snake, openBefore: number[]) {
  const head = headOf(snake.body)
  const others = snakes.filter((other) => other !== snake).flatMap(({ body }) => cellsOf(body))
  const hadWayOut = openBefore.some((cell) => isOpenTo(board, cell, snake.seat))
  return hadWayOut || others.every((cell) => stepsBetween(board, cell, head) > BLAME_STEPS)
}

/** The crashes of the first ten seconds of the default mode, played on this arena. */
export function earlyCrashes(arena: Arena, bots: Skill[], seed: number) {
  const { round, tick } = botRound(bundled('viboras'), bots, seed, arena)
  const { board, snakes } = round
  const crashes: { unforced: boolean; where: string }[] = []
  while (round.tick < 10 * TICKS_PER_SECOND && !round.outcome) {
    const open = snakes.map(({ body, seat }) =>
      DIRECTIONS.map((way) => neighbour(board, headOf(body), way)).filter((cell) => isOpenTo(board, cell, seat)),
    )
    for (const event of tick()) {
      if (event.type !== 'crashed') continue
      const where = `${arena.id}, ${bots}, seed ${seed}: ${event.cause} on tick ${event.tick}`
      const waysOut = open[event.snake].filter((cell) => cell !== event.cell)
      crashes.push({ unforced: isUnforced(round, snakes[event.snake], waysOut), where })
    }
  }
  return crashes
}

/** Underdog as it would be without the food for the smallest. */
export function withoutGift(mode: Mode): Mode {
  return { ...mode, rules: { ...mode.rules, food: mode.rules.food.filter(({ owner }) => owner !== 'smallest') } }
}
