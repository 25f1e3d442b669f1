import { DIRECTIONS, opposite, type Direction } from '../arena/direction'
import { beside, neighbour, NO_CELL, ringOf, stepsFrom, type Cell } from '../arena/grid'
import { drawFrom } from '../chance'
import { bestBy } from '../collections'
import type { Seat } from '../seats'
import { isFree, isOpenTo, type Board } from './board'
import { headOf } from './body'
import { putOut } from './crash'
import { layOut, workOutDelay } from './motion'
import { createSnake, NEVER, type Snake } from './snake'
import { seatState } from './standing'
import type { Round } from './state'
import { TICKS_PER_SECOND } from './time'

/** Cells ahead that give a player time to find their snake. */
const WANTED_RUN = 8
const RETRY_TICKS = TICKS_PER_SECOND / 2
/** The roomiest cells that are tried as a place for the head. */
const MOST_TRIED = 64

interface Place {
  cells: Cell[]
  heading: Direction
  run: number
}

export function clearRun(board: Board, from: Cell, heading: Direction, seat: Seat): number {
  let run = 0
  for (let cell = neighbour(board, from, heading); run < WANTED_RUN && isOpenTo(board, cell, seat); run++) {
    cell = neighbour(board, cell, heading)
  }
  return run
}

function placeAt(round: Round, head: Cell, heading: Direction, seat: Seat): Place {
  const { board } = round
  const run = clearRun(board, head, heading, seat)
  // Across wrapping edges, a long body must not reach round to the cells ahead of its own head.
  const line = heading % 2 === 0 ? board.height : board.width
  const longest = Math.min(round.rules.snakes.length, board.wrap ? Math.max(1, line - run) : line)
  const cells: Cell[] = []
  for (let cell = head; cells.length < longest && cell !== NO_CELL && isFree(board, cell);) {
    cells.push(cell)
    cell = beside(board, cell, opposite(heading))
  }
  return { cells, heading, run }
}

/** Roomiest first, and equals in their order. Sorting only those that make the cut saves most of the time. */
function roomiestCells(cells: Cell[], room: Uint8Array): Cell[] {
  const counts = new Int16Array(256)
  for (const cell of cells) counts[room[cell]]++
  let least = counts.length
  for (let taken = 0; taken < MOST_TRIED && least > 0;) taken += counts[--least]
  return cells
    .filter((cell) => room[cell] >= least)
    .sort((a, b) => room[b] - room[a])
    .slice(0, MOST_TRIED)
}

function roomiestPlace(round: Round, seat: Seat): Place | undefined {
  const { board } = round
  const obstacles = round.monsters.map(({ cell }) => cell)
  const free: Cell[] = []
  for (let cell = 0; cell < board.terrain.length; cell++) {
    if (isFree(board, cell)) free.push(cell)
    else if (!isOpenTo(board, cell, seat)) obstacles.push(cell)
  }
  const room = stepsFrom(board, obstacles)
  if (!board.wrap) for (const cell of free) room[cell] = Math.min(room[cell], ringOf(board, cell) + 1)

  const heads = roomiestCells(free, room)
  const places = heads.flatMap((head) => DIRECTIONS.map((heading) => placeAt(round, head, heading, seat)))
  const clearest = bestBy(places, ({ run }) => run).filter(({ run }) => run > 0)
  const best = bestBy(
    bestBy(clearest, ({ cells }) => cells.length),
    ({ cells }) => room[cells[0]],
  )
  return best.length > 0 ? drawFrom(round.chance, best) : undefined
}

/** Puts a snake that is off the board on it afresh, with its score kept; with no place, it tries again later. */
export function bringIn(round: Round, old: Snake): Snake | undefined {
  const place = roomiestPlace(round, old.seat)
  old.returnsAt = place ? NEVER : round.tick + RETRY_TICKS
  if (!place) return undefined
  const snake = createSnake(round.rules, old.id, old.seat, old.pace)
  snake.score = old.score
  snake.contacts = old.contacts
  round.snakes[old.id] = snake
  layOut(round, snake, place.cells, place.heading)
  return snake
}

export function returnSnakes(round: Round): void {
  for (const old of round.snakes) {
    if (old.returnsAt !== round.tick) continue
    const snake = bringIn(round, old)
    const seat = seatState(round, old.seat)
    if (snake) {
      workOutDelay(round, snake)
      round.events.push({ tick: round.tick, type: 'returned', snake: old.id, seat: old.seat, cell: headOf(snake.body) })
    } else if (seat && round.board.floorCount < 2) {
      old.returnsAt = NEVER
      putOut(round, seat)
    }
  }
}
