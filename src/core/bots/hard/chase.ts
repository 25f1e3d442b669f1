import { DIRECTIONS, opposite, type Direction } from '../../arena/direction'
import { beside, neighbour, NO_CELL, stepsBetween, type Cell } from '../../arena/grid'
import type { Chance } from '../../chance'
import { workOutDelay } from '../../engine/snakes/motion'
import type { Board } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { huntersOf } from '../../engine/state/things'
import { NORMAL_RATE } from '../../engine/state/time'
import { snakeWith, suppose } from '../suppose'
import type { Forecast } from './forecast'

/** A hunter that is taken to be after this snake. Times are in ticks from now. */
interface Chaser {
  cell: Cell
  stepsAt: number
  period: number
}

export interface Chase {
  chasers: Chaser[]
  /** Ticks a move after the snake has stopped growing, and while it grows: a mode may make a meal slow it down. */
  period: number
  growingPeriod: number
}

/** The snake as it enters a cell. */
interface Flight {
  cell: Cell
  heading: Direction
  move: number
  time: number
  growing: number
  chasers: Chaser[]
}

/** Steps beyond which a hunter is left out. */
const SIGHT = 12
const MOVES = 16
/** Cells that one search may try. */
const BUDGET = 150
/** The score of a flight that keeps 1, 2 and 3 steps ahead, beside the 10 of a move toward food. */
const GAP_SCORES = [200, 100, 20]
/** How fast the sense of a hunter's pace follows its latest step. */
const PACE_MEMORY = 0.1

/** Learns the hunters' paces by watching them. Gives no chase while all are far away. */
export function createLookout(chance: Chance): (round: Round, snake: Snake, period: number) => Chase | undefined {
  const periods: number[] = []
  return (round, snake, period) => {
    const chasers = huntersOf(round).flatMap(({ cell, step }, index): Chaser[] => {
      const { at = 0, nextAt = 0, lead = 0 } = step ?? {}
      const dueAt = nextAt - lead / NORMAL_RATE
      periods[index] = (nextAt - at) * PACE_MEMORY + (periods[index] ?? nextAt - at) * (1 - PACE_MEMORY)
      if (stepsBetween(round.board, cell, headOf(snake.body)) > SIGHT) return []
      return [{ cell, stepsAt: dueAt - round.tick, period: periods[index] }]
    })
    if (chasers.length === 0) return undefined
    const periodWith = (growing: number): number => {
      const supposed = snakeWith(snake, { growing })
      workOutDelay(suppose(round, chance), supposed)
      return (period * supposed.stride) / snake.stride
    }
    return { chasers, period: periodWith(0), growingPeriod: periodWith(1) }
  }
}

/** Moves a hunter on until `time`. Of its two ways closer, the hunter takes the one that heads the snake off. */
function chaseUntil(board: Board, { cell, stepsAt, period }: Chaser, prey: Cell, ahead: Cell, time: number): Chaser {
  for (; stepsAt < time && cell !== prey; stepsAt += period) {
    const from = cell
    let least = Infinity
    for (const way of DIRECTIONS) {
      const next = beside(board, from, way)
      const steps = next === NO_CELL ? Infinity : 2 * stepsBetween(board, next, prey) + stepsBetween(board, next, ahead)
      if (steps < least) [cell, least] = [next, steps]
    }
  }
  return { cell, stepsAt, period }
}

/** The share of the next moves for which the snake can keep this many steps from every hunter. */
function leadOf(round: Round, forecast: Forecast, chase: Chase, start: Flight, gap: number): number {
  const { board } = round
  const tried = new Set<number>()
  const path: Cell[] = []

  function flee({ cell, heading, move, time, growing, chasers }: Flight): number {
    const key = cell * MOVES + move
    if (cell === NO_CELL || forecast.opensAt[cell] > time || path.includes(cell) || tried.has(key)) return move
    tried.add(key)
    growing = Math.max(0, growing - 1) + forecast.growthOn(cell)
    time += growing > 0 ? chase.growingPeriod : chase.period
    const gapTo = (to: number): number =>
      chasers.reduce((least, each) => Math.min(least, stepsBetween(board, each.cell, to)), Infinity)
    if (gapTo(cell) === 0) return move
    chasers = chasers.map((each) => chaseUntil(board, each, cell, beside(board, cell, heading), time))
    if (gapTo(cell) < gap) return move
    if (++move === MOVES) return move

    path.push(cell)
    let best = move
    const ways = DIRECTIONS.filter((way) => way !== opposite(heading))
    for (const way of ways.sort((a, b) => gapTo(neighbour(board, cell, b)) - gapTo(neighbour(board, cell, a)))) {
      if (best === MOVES || tried.size > BUDGET) break
      best = Math.max(best, flee({ cell: neighbour(board, cell, way), heading: way, move, time, growing, chasers }))
    }
    path.pop()
    return best
  }
  return flee(start) / MOVES
}

/** How well a snake that moves into this cell can stay ahead of the hunters. */
export function chaseScore(
  round: Round,
  snake: Snake,
  forecast: Forecast,
  chase: Chase,
  cell: Cell,
  heading: Direction,
): number {
  const start = { cell, heading, move: 0, time: 1, growing: snake.growing, chasers: chase.chasers }
  let [score, lead] = [0, 0]
  for (let gap = GAP_SCORES.length; gap > 0; gap--) {
    // A flight that keeps a wide gap also keeps every narrower one.
    if (lead < 1) lead = leadOf(round, forecast, chase, start, gap)
    score += GAP_SCORES[gap - 1] * lead
  }
  return score
}
