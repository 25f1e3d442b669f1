import type { Arena } from '../arena/arena'
import { createGrid, FLOOR, NO_CELL, type Cell, type Grid } from '../arena/grid'
import type { Seat } from '../seats'
import type { SnakeId } from './snake'

export const NO_SNAKE = -1
export const NO_FOOD = -1
export const LAID_EGG = -2
/** The owner of a food that any snake may eat. */
export const ANYONE = 0

export interface Board extends Grid {
  /** The id of the snake on each cell. */
  snakeAt: Int16Array
  /** The further snakes on a cell that several share, as after a ghost. */
  stacked: Map<Cell, readonly SnakeId[]>
  /** The seat that owns the food on each cell, or ANYONE, NO_FOOD or LAID_EGG. */
  foodAt: Int8Array
  floorCount: number
}

export function createBoard(arena: Arena): Board {
  const grid = createGrid(arena)
  const cells = grid.terrain.length
  return {
    ...grid,
    snakeAt: new Int16Array(cells).fill(NO_SNAKE),
    stacked: new Map(),
    foodAt: new Int8Array(cells).fill(NO_FOOD),
    floorCount: grid.terrain.filter((terrain) => terrain === FLOOR).length,
  }
}

/** Neighbours and portals are replaced, never changed, so copies share them. */
export function copyBoard(board: Board): Board {
  return {
    ...board,
    terrain: board.terrain.slice(),
    snakeAt: board.snakeAt.slice(),
    foodAt: board.foodAt.slice(),
    stacked: new Map(board.stacked),
  }
}

export function occupy({ snakeAt, stacked }: Board, cell: Cell, id: SnakeId): void {
  if (snakeAt[cell] === NO_SNAKE) snakeAt[cell] = id
  else stacked.set(cell, [...(stacked.get(cell) ?? []), id])
}

export function vacate({ snakeAt, stacked }: Board, cell: Cell, id: SnakeId): void {
  const further = stacked.size > 0 && stacked.get(cell)
  if (!further) return void (snakeAt[cell] = NO_SNAKE)
  const all = [snakeAt[cell], ...further]
  const [first, ...rest] = all.toSpliced(all.indexOf(id), 1)
  snakeAt[cell] = first
  if (rest.length > 0) stacked.set(cell, rest)
  else stacked.delete(cell)
}

const NOBODY: readonly SnakeId[] = []

/** A snake that lies across itself is there twice. */
export function snakesOn({ snakeAt, stacked }: Board, cell: Cell): readonly SnakeId[] {
  if (cell === NO_CELL || snakeAt[cell] === NO_SNAKE) return NOBODY
  return stacked.size > 0 ? [snakeAt[cell], ...(stacked.get(cell) ?? NOBODY)] : [snakeAt[cell]]
}

/** Floor with nothing on it. */
export function isFree(board: Board, cell: Cell): boolean {
  return board.terrain[cell] === FLOOR && board.snakeAt[cell] === NO_SNAKE && board.foodAt[cell] === NO_FOOD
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
  return !isWall(board, cell) && board.snakeAt[cell] === NO_SNAKE && !isReservedAgainst(board, cell, seat)
}
