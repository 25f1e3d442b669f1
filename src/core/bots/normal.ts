import { turned, type Turn } from '../arena/direction'
import { neighbour, ringOf, stepsBetween } from '../arena/grid'
import { drawFrom } from '../chance'
import { bestBy } from '../collections'
import { isOpenTo, isReservedAgainst } from '../engine/board'
import { headOf, tailOf } from '../engine/body'
import { flashingRing } from '../engine/rings'
import { headingOf, isDue, keepsTail, nextHeadingOf, type Snake } from '../engine/snake'
import type { Round } from '../engine/state'
import type { CreateBot } from './bot'

const TURNS: Turn[] = [0, -1, 1]

function crashes(round: Round, snake: Snake, cell: number): boolean {
  if (round.monsters.some((monster) => monster.cell === cell)) return true
  if (cell === tailOf(snake.body)) return round.rules.snakes.tail !== 'free' || keepsTail(round.rules, snake)
  return !isOpenTo(round.board, cell, snake.seat)
}

/** Cells that can be reached from here, counted up to the snake's length. */
function roomFrom({ board }: Round, snake: Snake, start: number): number {
  const seen = new Set([start])
  for (const cell of seen) {
    if (seen.size >= snake.body.length) return snake.body.length
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(board, cell, direction)
      if (isOpenTo(board, next, snake.seat)) seen.add(next)
    }
  }
  return seen.size
}

function stepsToFood({ board, foods }: Round, snake: Snake, cell: number): number {
  let nearest = board.terrain.length
  for (const food of foods.keys()) {
    if (!isReservedAgainst(board, food, snake.seat)) nearest = Math.min(nearest, stepsBetween(board, cell, food))
  }
  return nearest
}

/** The yardstick: of the moves that do not crash, the one with the most room, then the one nearest a food. */
export const createNormalBot: CreateBot = (chance) => (round, snake, give) => {
  const blocked = snake.blockedTicks > 0
  if (snake.gear === 'stop' || snake.gear === 'slow') give('up')
  if (!isDue(snake) || (snake.turns.length > 0 && !blocked)) return

  const { board } = round
  const headingAfter = (turn: Turn): number => turned(headingOf(snake), turn)
  const cellAfter = (turn: Turn): number => neighbour(board, headOf(snake.body), headingAfter(turn))
  const ring = flashingRing(round) ?? -1
  let turns = TURNS.filter(
    (turn) => !crashes(round, snake, cellAfter(turn)) && !(blocked && headingAfter(turn) === nextHeadingOf(snake)),
  )
  if (turns.length === 0) return
  turns = bestBy(turns, (turn) => Number(ringOf(board, cellAfter(turn)) > ring))
  turns = bestBy(turns, (turn) => roomFrom(round, snake, cellAfter(turn)))
  turns = bestBy(turns, (turn) => -stepsToFood(round, snake, cellAfter(turn)))

  const turn = drawFrom(chance, turns)
  if (turn !== 0) give(turn < 0 ? 'left' : 'right')
  else if (blocked) give('up')
}
