import type { Arena } from './arena'
import { DIRECTIONS, opposite, RIGHT, STEP_X, STEP_Y } from './direction'
import { beside, cellAt, createGrid, FLOOR, NO_CELL, pointOf, type Grid } from './grid'
import { drawnStarts, type Start } from './map'

/** Cells ahead of a start that are worth having clear. */
const WANTED_RUN = 6

type Reflection = (grid: Grid, start: Start) => Start

const same: Reflection = (_, start) => start
const acrossMiddle: Reflection = (grid, { x, y, heading }) => ({
  x: grid.width - 1 - x,
  y,
  heading: STEP_X[heading] ? opposite(heading) : heading,
})
const alongMiddle: Reflection = (grid, { x, y, heading }) => ({
  x,
  y: grid.height - 1 - y,
  heading: STEP_Y[heading] ? opposite(heading) : heading,
})
const halfTurn: Reflection = (grid, start) => acrossMiddle(grid, alongMiddle(grid, start))

/** A start with its mirror images, best placed at this share of the arena's height. */
interface Group {
  images: Reflection[]
  row: number
}

const corners: Group = { images: [same, halfTurn, acrossMiddle, alongMiddle], row: 1 / 4 }
const pair = (row: number): Group => ({ images: [same, halfTurn], row })
const single: Group = { images: [same], row: 1 / 2 }

/** By number of seats: the arrangements to try, fairest first. */
const ARRANGEMENTS: Record<number, Group[][]> = {
  1: [[single]],
  2: [[pair(1 / 3)], [{ images: [same, acrossMiddle], row: 1 / 3 }]],
  3: [[corners], [pair(1 / 6), single]],
  4: [[corners], [pair(1 / 8), pair(3 / 8)]],
}

/** The cells of a body that trails straight behind a start, head first; short if it leaves the floor. */
export function bodyBehind(grid: Grid, { x, y, heading }: Start, length: number): number[] {
  const cells: number[] = []
  let cell = cellAt(grid, x, y)
  while (cells.length < length && cell !== NO_CELL && grid.terrain[cell] === FLOOR) {
    cells.push(cell)
    cell = beside(grid, cell, opposite(heading))
  }
  return cells
}

/** The first start whose body has no room, given those before it. Adds the bodies that fit to `taken`. */
export function firstBlockedStart(
  grid: Grid,
  starts: Start[],
  length: number,
  taken = new Set<number>(),
): Start | undefined {
  return starts.find((start) => {
    const before = taken.size
    for (const cell of bodyBehind(grid, start, length)) taken.add(cell)
    return taken.size - before < length
  })
}

/** The shortest clear run ahead of any of these starts, or -1 if their bodies do not fit. */
function clearRun(grid: Grid, starts: Start[], length: number): number {
  const taken = new Set<number>()
  if (firstBlockedStart(grid, starts, length, taken)) return -1
  const runs = starts.map(({ x, y, heading }) => {
    let run = 0
    let cell = beside(grid, cellAt(grid, x, y), heading)
    for (; run < WANTED_RUN && grid.terrain[cell] === FLOOR && !taken.has(cell); run++)
      cell = beside(grid, cell, heading)
    return run
  })
  return Math.min(...runs)
}

function placeGroup(grid: Grid, placed: Start[], { images, row }: Group, length: number): Start[] | undefined {
  const idealX = Math.max(length, Math.floor(grid.width / 8))
  const idealY = Math.floor(grid.height * row)
  const detour = ({ x, y, heading }: Start): number =>
    Math.abs(x - idealX) + 2 * Math.abs(y - idealY) + (heading === RIGHT ? 0 : grid.width)
  const candidates = [...grid.terrain.keys()]
    .filter((cell) => grid.terrain[cell] === FLOOR)
    .map((cell) => pointOf(grid, cell))
    .flatMap(([x, y]) => DIRECTIONS.map((heading) => ({ x, y, heading })))
    .sort((a, b) => detour(a) - detour(b))

  const wanted = Math.min(WANTED_RUN, Math.max(1, grid.width - 2 * length))
  let best: Start[] | undefined
  let bestRun = 0
  for (const candidate of candidates) {
    if (bodyBehind(grid, candidate, length).length < length) continue
    const starts = [...placed, ...images.map((image) => image(grid, candidate))]
    const run = clearRun(grid, starts, length)
    if (run > bestRun) [best, bestRun] = [starts, run]
    if (bestRun >= wanted) break
  }
  return best
}

/** Where so many snakes of this length start: the drawn starts, or else symmetric ones. Undefined if they do not fit. */
export function findStarts(arena: Arena, seats: number, length: number): Start[] | undefined {
  const grid = createGrid(arena)
  const drawn = drawnStarts(arena.map).slice(0, seats)
  if (drawn.length === seats && !firstBlockedStart(grid, drawn, length)) return drawn

  for (const groups of ARRANGEMENTS[seats]) {
    const starts = groups.reduce<Start[] | undefined>(
      (placed, group) => placed && placeGroup(grid, placed, group, length),
      [],
    )
    if (starts) return starts.slice(0, seats)
  }
  return undefined
}
