import { MAX_CELLS } from '../../arena/arena'
import { columnOf, FAR, NO_CELL, rowOf, type Cell } from '../../arena/grid'
import type { Field, Prize } from './field'

export const MOST_RACERS = 4
/** The cells that one search may try, and the most steps that a way round may add. */
const SEARCH = { cells: 400, detour: 80 }
/** The effort for one cell of a search, beside the 1 for four cells of a flood. */
const NODE_EFFORT = 3
/** Keeps rounding from barring a head that follows its own tail. */
const SLACK = 0.01

// Scratch space: a search ends before the next begins, so all bots share it.
const [seenIn, stepsAt] = [new Int32Array(MAX_CELLS), new Uint16Array(MAX_CELLS)]
const [cells, parents, below] = [0, 1, 2].map(() => new Int16Array(4 * SEARCH.cells))
/** By detour, the top of a stack of nodes to try. */
const tops = new Int16Array(SEARCH.detour)
const queue = new Int16Array(MAX_CELLS)
let search = 0

/** A head that next moves at `movesAt`, and then every `pace`. */
export interface Mover {
  index: number
  head: Cell
  movesAt: number
  pace: number
}

/** The board with a timetable: when each cell is entered and left by whoever is to lie on it. */
export class Track {
  /** The work so far, counted in cells. */
  effort = 0
  private readonly entersAt: Float32Array
  private readonly opensAt: Float32Array
  /** A bit for each racer to which the food on a cell is a wall. */
  private readonly barred: Uint8Array
  private readonly laid: Cell[] = []

  constructor(private readonly field: Field) {
    this.opensAt = field.opensAt.slice()
    this.entersAt = new Float32Array(field.opensAt.length)
    this.barred = new Uint8Array(field.opensAt.length)
    for (const { cell, eaters } of field.prizes) this.barred[cell] = ~eaters
  }

  /** Tells whether another was to enter the cell in that time. */
  lay(cell: Cell, from: number, until: number): boolean {
    const crosses = this.entersAt[cell] >= from && this.entersAt[cell] < until && from > 0
    this.entersAt[cell] = from
    this.opensAt[cell] = until
    this.laid.push(cell)
    return crosses
  }

  wipe(): void {
    this.effort += this.laid.length
    for (const cell of this.laid) {
      this.entersAt[cell] = 0
      this.opensAt[cell] = this.field.opensAt[cell]
    }
    this.laid.length = 0
  }

  isOpen(cell: Cell, racer: number, time: number): boolean {
    if (cell === NO_CELL || (this.barred[cell] >> racer) & 1) return false
    return this.opensAt[cell] <= time + SLACK || time < this.entersAt[cell] - SLACK
  }

  /** An A* search for a shortest way past the bodies, as they will lie by then. It is empty if there is none. */
  routeOf({ index, head, movesAt, pace }: Mover, goal: Prize): Cell[] {
    const { neighbours } = this.field.grid
    const { steps } = goal
    if (steps[head] === FAR) return []
    tops.fill(-1)
    seenIn[(cells[0] = head)] = ++search
    stepsAt[head] = tops[0] = 0
    below[0] = -1
    for (let detour = 0, count = 1, tried = 0; detour < SEARCH.detour && tried < SEARCH.cells;) {
      const node = tops[detour]
      if (node < 0) {
        detour++
        continue
      }
      tops[detour] = below[node]
      const cell = cells[node]
      if (cell === goal.cell) return routeTo(node)
      const taken = stepsAt[cell]
      tried++
      this.effort += NODE_EFFORT
      for (let link = cell * 4, first = count; link < cell * 4 + 4; link++) {
        const next = neighbours[link]
        if (!this.isOpen(next, index, movesAt + taken * pace)) continue
        const added = Math.max(detour, taken + 1 + steps[next] - steps[head])
        if (added >= SEARCH.detour || (seenIn[next] === search && stepsAt[next] <= taken + 1)) continue
        const top = tops[added]
        const yields = top >= first && this.isLikelier(cells[top], next, goal.cell)
        seenIn[next] = search
        stepsAt[next] = taken + 1
        cells[count] = yields ? cells[top] : next
        if (yields) cells[top] = next
        parents[count] = node
        below[count] = top
        tops[added] = count++
      }
    }
    return []
  }

  /** Of two equal ways, habit takes the one by the middle of the board, and else on average the diagonal. */
  private isLikelier(cell: Cell, than: Cell, goal: Cell): boolean {
    const { steps } = this.field.middle
    return (steps[cell] - steps[than] || this.offDiagonal(cell, goal) - this.offDiagonal(than, goal)) < 0
  }

  private offDiagonal(cell: Cell, goal: Cell): number {
    const { grid } = this.field
    return Math.abs(
      Math.abs(columnOf(grid, cell) - columnOf(grid, goal)) - Math.abs(rowOf(grid, cell) - rowOf(grid, goal)),
    )
  }

  /** The steps from a head to every cell, where trails stay. */
  flood({ head, movesAt, pace }: Mover, steps: Uint8Array): void {
    const { opensAt, entersAt } = this
    const { neighbours } = this.field.grid
    let count = 1
    steps.fill(FAR, 0, opensAt.length)
    steps[(queue[0] = head)] = 0
    for (let index = 0; index < count; index++) {
      const cell = queue[index]
      const taken = Math.min(FAR - 1, steps[cell] + 1)
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const next = neighbours[link]
        if (next === NO_CELL || steps[next] !== FAR) continue
        if (opensAt[next] === 0 || movesAt + steps[cell] * pace < entersAt[next]) steps[(queue[count++] = next)] = taken
      }
    }
    this.effort += count >> 2
  }
}

function routeTo(last: number): Cell[] {
  const route: Cell[] = []
  for (let node = last; node > 0; node = parents[node]) route.push(cells[node])
  return route.reverse()
}
