import { MAX_CELLS } from '../../arena/arena'
import { NO_CELL, type Cell } from '../../arena/grid'
import type { Forecast } from './forecast'

/** A head that is on `cell` at tick `at`, and moves on every `period`. */
export interface Runner {
  cell: Cell
  at: number
  period: number
}

/** Who gets to each cell first, and when. */
export interface Spread {
  /** UNREACHED where nobody got within the budget. */
  arrival: Int32Array
  /** A bit for each runner that is there first. */
  firsts: Uint8Array
  /** For each runner, the cells that it reaches before all others. */
  territory: number[]
}

export const MAX_RUNNERS = 8
export const UNREACHED = 2 ** 30 - 1

/** Each runner's frontier is a list that is linked through its cells. */
const following = new Int16Array(MAX_CELLS)

export function createSpread(): Spread {
  return { arrival: new Int32Array(MAX_CELLS), firsts: new Uint8Array(MAX_CELLS), territory: [] }
}

/** Moves one runner's frontier on by a cell, and gives the new frontier. */
function advance({ arrival, firsts }: Spread, forecast: Forecast, from: Cell, time: number, leaves: number): number {
  const { opensAt, closesAt } = forecast
  const { neighbours } = forecast.board
  let frontier = NO_CELL
  for (let cell = from; cell !== NO_CELL; cell = following[cell]) {
    const bits = firsts[cell]
    for (let link = cell * 4, end = link + 4; link < end; link++) {
      const next = neighbours[link]
      if (next === NO_CELL) continue
      const reached = arrival[next]
      if (reached === time) firsts[next] |= bits
      else if (reached === UNREACHED && opensAt[next] <= time && closesAt[next] > leaves) {
        arrival[next] = time
        firsts[next] = bits
        following[next] = frontier
        frontier = next
      }
    }
  }
  return frontier
}

/** Floods the board from all the runners at once, each at its own pace, over about `budget` cells or up to `goal`. */
export function spread(into: Spread, forecast: Forecast, runners: Runner[], budget: number, goal = NO_CELL): Spread {
  const { arrival, firsts } = into
  const frontiers = runners.map(({ cell }) => cell)
  const times = runners.map(({ at, period }) => at + period)
  into.territory = runners.map(() => 0)
  arrival.fill(UNREACHED, 0, forecast.board.terrain.length)
  runners.forEach(({ cell, at }, index) => {
    arrival[cell] = at
    firsts[cell] = 1 << index
    following[cell] = NO_CELL
  })

  for (let left = runners.length > 0 ? budget : 0; left > 0;) {
    let runner = 0
    for (let index = 1; index < times.length; index++) if (times[index] < times[runner]) runner = index
    if (times[runner] === Infinity || (goal !== NO_CELL && arrival[goal] < Math.floor(times[runner]))) break
    for (let cell = frontiers[runner]; cell !== NO_CELL; cell = following[cell], left--) {
      if (firsts[cell] === 1 << runner) into.territory[runner]++
    }
    const next = times[runner] + runners[runner].period
    frontiers[runner] = advance(into, forecast, frontiers[runner], Math.ceil(times[runner]), Math.ceil(next))
    times[runner] = frontiers[runner] === NO_CELL ? Infinity : next
  }
  return into
}
