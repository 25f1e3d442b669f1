import { turned, type Turn } from '../../arena/direction'
import { neighbour, stepsBetween, type Cell } from '../../arena/grid'
import { isOpenTo, isReservedAgainst, isWall, NO_SNAKE, type Board } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import { headingOf, type Snake } from '../../engine/state/snake'
import { areRivals } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { cellAfter, crashes, TURNS } from '../steering'
import type { Way } from './ways'

/** In steps of the way. */
const BLIND_ALLEY = 1000
const SHUNNED = 500
/** Of a crowd of foods, a rival is taken to choose among the oldest. */
const MOST_FOODS = 24
/** The steps within which something may be worth aiming at. */
const RANGE = 14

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

/** Whether the first thing in line after this turn is a rival or a thing, which makes the action worth a thought. */
export function isInLine(round: Round, snake: Snake, turn: Turn): boolean {
  const { board } = round
  let cell = cellAfter(round, snake, turn)
  for (let steps = 0; steps < RANGE && !isWall(board, cell); steps++) {
    if (board.thingsAt[cell] !== 0) return true
    if (board.snakeAt[cell] !== NO_SNAKE) return areRivals(round, snake, round.snakes[board.snakeAt[cell]])
    cell = neighbour(board, cell, turned(headingOf(snake), turn))
  }
  return false
}
