import { cellAt, NO_CELL, stepsBetween, stepsFrom, type Cell } from '../arena/grid'
import { drawBetween, drawFrom } from '../chance'
import { bestBy } from '../collections'
import type { FoodRule } from '../rules/schema'
import type { Seat } from '../seats'
import { ANYONE, isFree } from './board'
import { headOf } from './body'
import { WILD } from './snake'
import type { Round } from './state'

/** An owned food is a wall to others, so it must not land right in front of them. */
const SAFE_STEPS = 3
/** Draws over the whole board before the free cells are listed. */
const QUICK_DRAWS = 8
/** Cells that `apart` may survey on one tick. Past that it is ignored, so that no rule can stall the game. */
const SURVEY_BUDGET = 40_000

export type PlaceFood = (rule: FoodRule, owner: Seat) => number

/**
 * Finds cells for the foods of one tick, all equally likely; NO_CELL if there is none. Cells only fill up
 * meanwhile, so each list of candidates is made once.
 */
export function createPlacer(round: Round): PlaceFood {
  const { board, chance } = round
  const cellCount = board.terrain.length
  const living = round.snakes.filter((snake) => snake.alive)
  const pools = new Map<FoodRule['at'], Map<number, number[]>>()
  let surveyLeft = SURVEY_BUDGET

  const suits = (cell: Cell, owner: Seat): boolean =>
    isFree(board, cell) &&
    (owner === ANYONE ||
      living.every(
        ({ seat, body }) => seat === owner || seat === WILD || stepsBetween(board, cell, headOf(body)) > SAFE_STEPS,
      ))

  function poolOf({ at }: FoodRule, owner: Seat): number[] {
    const byOwner = pools.get(at) ?? new Map<number, number[]>()
    let pool = byOwner.get(owner)
    if (!pool) {
      const allowed = at ? new Set(at.map(([x, y]) => cellAt(board, x, y))) : board.terrain.keys()
      pool = []
      for (const cell of allowed) if (suits(cell, owner)) pool.push(cell)
      pools.set(at, byOwner.set(owner, pool))
    }
    return pool
  }

  function drawApart(rule: FoodRule, owner: Seat): number {
    const cells = poolOf(rule, owner).filter((cell) => isFree(board, cell))
    if (cells.length === 0) return NO_CELL
    const heads = living.map(({ body }) => headOf(body))
    const steps = stepsFrom(board, [...round.foods.keys(), ...heads, ...round.monsters.map(({ cell }) => cell)])
    return drawFrom(
      chance,
      bestBy(cells, (cell) => Math.min(rule.apart, steps[cell])),
    )
  }

  function draw(rule: FoodRule, owner: Seat): number {
    if (rule.apart > 0 && (surveyLeft -= cellCount) >= 0) return drawApart(rule, owner)
    for (let tries = rule.at || pools.get(undefined)?.has(owner) ? 0 : QUICK_DRAWS; tries > 0; tries--) {
      const cell = drawBetween(chance, 0, cellCount - 1)
      if (suits(cell, owner)) return cell
    }
    for (const pool = poolOf(rule, owner); pool.length > 0;) {
      const index = drawBetween(chance, 0, pool.length - 1)
      const cell = pool[index]
      pool[index] = pool[pool.length - 1]
      pool.pop()
      if (isFree(board, cell)) return cell
    }
    return NO_CELL
  }

  return (rule, owner) => {
    const cell = draw(rule, owner)
    return cell === NO_CELL && owner !== ANYONE ? draw(rule, ANYONE) : cell
  }
}
