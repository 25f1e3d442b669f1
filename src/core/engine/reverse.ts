import { neighbour, NO_CELL, RING, type Cell } from '../arena/grid'
import { isFree } from './board'
import { cellOf, headOf, reversedBody } from './body'
import { placeHead, pullTail, workOutDelay } from './motion'
import { headingOf, keepsTail, type Snake } from './snake'
import type { Round } from './state'

const isReversing = (snake: Snake): boolean => snake.reversing

function emptyCellAhead(round: Round, snake: Snake): Cell {
  const cell = neighbour(round.board, headOf(snake.body), headingOf(snake))
  const empty = cell !== NO_CELL && isFree(round.board, cell) && !round.monsters.some((each) => each.cell === cell)
  // The step would pull the tail, and so the new head, into the wall.
  const nextTail = cellOf(snake.body, Math.max(0, snake.body.length - 2))
  const trapped = !keepsTail(round.rules, snake) && round.board.terrain[nextTail] === RING
  return empty && !trapped ? cell : NO_CELL
}

/** Flips every snake that shifted into Reverse since the last tick. */
export function reverseSnakes(round: Round): void {
  if (!round.snakes.some(isReversing)) return
  const snakes = round.snakes.filter(isReversing)
  const wanted = snakes.map((snake) => emptyCellAhead(round, snake))

  snakes.forEach((snake, index) => {
    const cell = wanted[index]
    if (cell !== NO_CELL && wanted.indexOf(cell) === wanted.lastIndexOf(cell)) {
      const heading = headingOf(snake)
      pullTail(round, snake)
      placeHead(round, snake, cell, heading)
      workOutDelay(round, snake)
    }
    snake.body = reversedBody(snake.body)
    snake.progress = snake.blockedTicks = 0
    snake.reversing = snake.headSlides = snake.tailSlides = false
    const { id, seat, body } = snake
    round.events.push({ tick: round.tick, type: 'reversed', snake: id, seat, cell: headOf(body) })
  })
}
