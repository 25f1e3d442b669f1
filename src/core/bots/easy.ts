import { NO_CELL, stepsBetween, type Cell } from '../arena/grid'
import { drawBetween, drawFrom } from '../chance'
import { bestBy } from '../collections'
import { headOf } from '../engine/body'
import type { Snake } from '../engine/snake'
import type { Round } from '../engine/state'
import { ticksIn } from '../engine/time'
import type { CreateBot } from './bot'
import { harmlessTurns, roomiestTurns } from './normal'
import { getGoing, mustChoose, steer } from './steering'
import { createTaste, wholesomeFoods } from './taste'
import { turnsToward } from './way'

/** It takes this long to pick the next food. */
const QUICKEST_LOOK = ticksIn(500)
const SLOWEST_LOOK = ticksIn(1400)
/** Then it gives up on a food that it has not reached. */
const LONGEST_CHASE = ticksIn(15_000)
/** It sees a dead end this small, and walks into a larger one. */
const ROOM_SEEN = 6
/** One turn toward a food in so many comes a move late. */
const LATE_ONE_IN = 4

/** Plays like a beginner: it is slow to spot food, sticks to the one it has seen, and overshoots its turns. */
export const createEasyBot: CreateBot = (chance) => {
  const taste = createTaste(chance)
  let target = NO_CELL
  let looksAt: number | undefined
  let givesUpAt = 0

  function followFood({ tick, board }: Round, snake: Snake, foods: Cell[]): void {
    if (foods.includes(target) && tick < givesUpAt) return
    target = NO_CELL
    looksAt ??= tick + drawBetween(chance, QUICKEST_LOOK, SLOWEST_LOOK)
    if (tick < looksAt) return
    target = bestBy(foods, (cell) => -stepsBetween(board, cell, headOf(snake.body))).at(0) ?? NO_CELL
    looksAt = undefined
    givesUpAt = tick + LONGEST_CHASE
  }

  return (round, snake, give) => {
    getGoing(snake, give)
    if (!mustChoose(snake)) return
    const worthOf = taste(round, snake)
    followFood(round, snake, wholesomeFoods(round, snake, worthOf))
    const open = harmlessTurns(round, snake, roomiestTurns(round, snake, ROOM_SEEN), worthOf)
    const drifts = target === NO_CELL || drawBetween(chance, 1, LATE_ONE_IN) === 1
    const turns = drifts ? open : turnsToward(round, snake, open, [target])
    if (turns.length > 0) steer(snake, turns.includes(0) ? 0 : drawFrom(chance, turns), give)
  }
}
