import { MAX_CELLS, type Arena } from '../../arena/arena'
import { createGrid, FLOOR, NO_CELL, type Cell, type Grid } from '../../arena/grid'
import type { Seat } from '../../seats'
import type { SnakeId } from './snake'

export const NO_SNAKE = -1
export const NO_FOOD = -1
export const LAID_EGG = -2
/** The owner of a food that any snake may eat. */
export const ANYONE = 0

/** What a thing adds to `thingsAt`: each is a count in ten bits of its own. */
export const MARKS = { taken: 1, solid: 1 << 10, deadly: 1 << 20 }
const COUNT = 1023

export interface Board extends Grid {
  /** The id of the snake on each cell. */
  snakeAt: Int16Array
  /** The further snakes on a cell that several share, as after a ghost. */
  stacked: Map<Cell, readonly SnakeId[]>
  /** How often a snake lies on a cell beyond the two times that are listed, so that no list grows long. */
  laps: Map<number, number>
  /** The seat that owns the food on each cell, or ANYONE, NO_FOOD or LAID_EGG. */
  foodAt: Int8Array
  /** The marks of the other things on each cell, added up. */
  thingsAt: Int32Array
  /** While this is false, no thing `mayMeet` a snake. */
  hasMeetings: boolean
  floorCount: number
}

export function createBoard(arena: Arena): Board {
  const grid = createGrid(arena)
  const cells = grid.terrain.length
  return copyBoard({
    ...grid,
    snakeAt: new Int16Array(cells).fill(NO_SNAKE),
    stacked: new Map(),
    laps: new Map(),
    foodAt: new Int8Array(cells).fill(NO_FOOD),
    thingsAt: new Int32Array(cells),
    hasMeetings: false,
    floorCount: grid.terrain.filter((terrain) => terrain === FLOOR).length,
  })
}

/**
 * Neighbours and portals are replaced, never changed, so copies share them. Every board comes from this one literal: a
 * spread gives boards new shapes, and V8 then compiles all that reads one again and again.
 */
export function copyBoard(board: Board): Board {
  return {
    width: board.width,
    height: board.height,
    wrap: board.wrap,
    terrain: board.terrain.slice(),
    portals: board.portals,
    neighbours: board.neighbours,
    snakeAt: board.snakeAt.slice(),
    stacked: new Map(board.stacked),
    laps: new Map(board.laps),
    foodAt: board.foodAt.slice(),
    thingsAt: board.thingsAt.slice(),
    hasMeetings: board.hasMeetings,
    floorCount: board.floorCount,
  }
}

const lapKey = (cell: Cell, id: SnakeId): number => id * MAX_CELLS + cell

export function occupy(board: Board, cell: Cell, id: SnakeId): void {
  const { snakeAt, stacked, laps } = board
  if (board.thingsAt[cell] !== 0) board.hasMeetings = true
  if (snakeAt[cell] === NO_SNAKE) return void (snakeAt[cell] = id)
  const all = snakesOn(board, cell)
  if (all.indexOf(id) === all.lastIndexOf(id)) stacked.set(cell, [...all.slice(1), id])
  else laps.set(lapKey(cell, id), (laps.get(lapKey(cell, id)) ?? 0) + 1)
}

export function vacate(board: Board, cell: Cell, id: SnakeId): void {
  const { snakeAt, stacked, laps } = board
  if (stacked.size === 0 || !stacked.has(cell)) return void (snakeAt[cell] = NO_SNAKE)
  const extra = laps.get(lapKey(cell, id))
  if (extra) return void (extra > 1 ? laps.set(lapKey(cell, id), extra - 1) : laps.delete(lapKey(cell, id)))
  const all = snakesOn(board, cell)
  const left = all.toSpliced(all.indexOf(id), 1)
  snakeAt[cell] = left[0]
  if (left.length > 1) stacked.set(cell, left.slice(1))
  else stacked.delete(cell)
}

const NOBODY: readonly SnakeId[] = []

/** A snake that lies across itself is there twice. */
export function snakesOn({ snakeAt, stacked }: Board, cell: Cell): readonly SnakeId[] {
  if (cell === NO_CELL || snakeAt[cell] === NO_SNAKE) return NOBODY
  return stacked.size > 0 ? [snakeAt[cell], ...(stacked.get(cell) ?? NOBODY)] : [snakeAt[cell]]
}

const isBare = (board: Board, cell: Cell): boolean =>
  board.terrain[cell] === FLOOR && board.snakeAt[cell] === NO_SNAKE && board.foodAt[cell] === NO_FOOD

/** Floor with nothing on it. A `[[monster]]` takes no room. */
export function isFree(board: Board, cell: Cell): boolean {
  return isBare(board, cell) && (board.thingsAt[cell] & COUNT) === 0
}

/** Floor that is free, but for things that a head passes over. That will do for a cell that a rule names. */
export function isClear(board: Board, cell: Cell): boolean {
  return isFree(board, cell) || (isBare(board, cell) && board.thingsAt[cell] < MARKS.solid)
}

/** Whether a thing on the cell blocks a head, or has to be pushed. */
export function isSolid({ thingsAt }: Board, cell: Cell): boolean {
  return cell !== NO_CELL && (thingsAt[cell] & (COUNT * MARKS.solid)) !== 0
}

/** Whether a thing on the cell crashes a head. */
export function isDeadly({ thingsAt }: Board, cell: Cell): boolean {
  return cell !== NO_CELL && thingsAt[cell] >= MARKS.deadly
}

export function isWall(board: Board, cell: Cell): boolean {
  return cell === NO_CELL || board.terrain[cell] !== FLOOR
}

export function isReservedAgainst(board: Board, cell: Cell, seat: Seat): boolean {
  const owner = board.foodAt[cell]
  return owner > ANYONE && owner !== seat
}

/** Whether a head of this seat could enter the cell as things stand. */
export function isOpenTo(board: Board, cell: Cell, seat: Seat): boolean {
  return (
    !isWall(board, cell) &&
    board.snakeAt[cell] === NO_SNAKE &&
    !isReservedAgainst(board, cell, seat) &&
    !isSolid(board, cell)
  )
}
