import type { Direction } from '../arena/direction'
import type { Cell } from '../arena/grid'
import { DELAY_RANGE } from '../rules/schema'
import { NO_SNAKE } from './board'
import { pushHead, tailOf } from './body'
import { keepsTail, type Snake } from './snake'
import type { Round } from './state'
import { TICKS_PER_SECOND } from './time'

/** Even in Turbo this takes more than a tick, so no snake ever owes two moves. */
const SHORTEST_STRIDE = DELAY_RANGE.low * TICKS_PER_SECOND

export function workOutDelay(round: Round, snake: Snake): void {
  snake.delayMs = round.program.snakeDelay(round, snake)
  snake.stride = Math.max(SHORTEST_STRIDE, Math.floor((snake.delayMs * TICKS_PER_SECOND * 100) / snake.pace))
}

export function dropTail(round: Round, snake: Snake): void {
  round.board.snakeAt[tailOf(snake.body)] = NO_SNAKE
  snake.body.length--
}

/** The first half of a move. All tails leave before any head arrives. */
export function pullTail(round: Round, snake: Snake): void {
  snake.tailSlides = !keepsTail(round.rules, snake)
  if (snake.tailSlides) dropTail(round, snake)
  else if (round.rules.snakes.tail !== 'stays') snake.growing--
}

export function placeHead(round: Round, snake: Snake, cell: Cell, heading: Direction): void {
  pushHead(snake.body, cell, heading)
  round.board.snakeAt[cell] = snake.id
}

/** Puts a snake on these cells, head first. Whatever they lack of the starting length, it grows. */
export function layOut(round: Round, snake: Snake, cells: Cell[], heading: Direction): void {
  for (const cell of cells.toReversed()) placeHead(round, snake, cell, heading)
  snake.growing = round.rules.snakes.length - cells.length
  snake.alive = true
}
