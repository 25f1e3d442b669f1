import type { Turn } from '../../arena/direction'
import { stepsBetween, type Cell } from '../../arena/grid'
import { isOpenTo, isReservedAgainst, type Board } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { cellAfter, crashes, TURNS } from '../steering'
import type { Way } from './ways'

/** In steps of the way. */
const BLIND_ALLEY = 1000
const SHUNNED = 500
/** Of a crowd of foods, a rival is taken to choose among the oldest. */
const MOST_FOODS = 24

function hasExit(board: Board, cell: Cell, { seat }: Snake): boolean {
  for (let link = cell * 4; link < cell * 4 + 4; link++) if (isOpenTo(board, board.neighbours[link], seat)) return true
  return false
}

/** The turn that a snake would make without thinking: along the way, into nothing, and straight on if it is all one. */
export function reflexTurn(round: Round, snake: Snake, way: Way | undefined, shunned?: Uint8Array): Turn {
  let best: Turn = 0
  let least = Infinity
  for (const turn of TURNS) {
    if (crashes(round, snake, turn)) continue
    const cell = cellAfter(round, snake, turn)
    const cost =
      (way?.(cell) ?? 0) + (hasExit(round.board, cell, snake) ? 0 : BLIND_ALLEY) + (shunned?.[cell] ? SHUNNED : 0)
    if (cost >= least) continue
    best = turn
    least = cost
  }
  return best
}

/** Where another snake is likely to go: to its nearest food. */
export function likelyWay(round: Round, other: Snake): Way | undefined {
  const { board } = round
  let goal: Cell | undefined
  let least = Infinity
  let seen = 0
  for (const cell of round.foods.keys()) {
    if (++seen > MOST_FOODS) break
    const steps = stepsBetween(board, cell, headOf(other.body))
    if (steps >= least || isReservedAgainst(board, cell, other.seat)) continue
    goal = cell
    least = steps
  }
  return goal === undefined ? undefined : (cell) => stepsBetween(board, cell, goal)
}
