import type { Turn } from '../arena/direction'
import { ringOf, stepsBetween } from '../arena/grid'
import { drawFrom } from '../chance'
import { bestBy } from '../collections'
import { isReservedAgainst } from '../engine/board'
import { flashingRing } from '../engine/rings'
import type { Snake } from '../engine/snake'
import type { Round } from '../engine/state'
import type { CreateBot } from './bot'
import { roomFrom } from './room'
import { cellAfter, getGoing, mustChoose, safeTurns, steer } from './steering'

function stepsToFood({ board, foods }: Round, snake: Snake, cell: number): number {
  let nearest = board.terrain.length
  for (const food of foods.keys()) {
    if (!isReservedAgainst(board, food, snake.seat)) nearest = Math.min(nearest, stepsBetween(board, cell, food))
  }
  return nearest
}

/** Of the moves that do not crash, those that keep off a flashing ring and have the most room, up to `enough`. */
export function roomiestTurns(round: Round, snake: Snake, enough: number): Turn[] {
  const { board } = round
  const ring = flashingRing(round) ?? -1
  const inside = bestBy(safeTurns(round, snake), (turn) => Number(ringOf(board, cellAfter(round, snake, turn)) > ring))
  return bestBy(inside, (turn) => roomFrom(board, cellAfter(round, snake, turn), snake.seat, enough))
}

/** The yardstick: of the moves that do not crash, the one with the most room, then the one nearest a food. */
export const createNormalBot: CreateBot = (chance) => (round, snake, give) => {
  getGoing(snake, give)
  if (!mustChoose(snake)) return
  const roomiest = roomiestTurns(round, snake, snake.body.length)
  const nearest = bestBy(roomiest, (turn) => -stepsToFood(round, snake, cellAfter(round, snake, turn)))
  if (nearest.length > 0) steer(snake, drawFrom(chance, nearest), give)
}
