import { MAX_CELLS } from '../../arena/arena'
import { FAR, stepsBetween } from '../../arena/grid'
import { clamp, range } from '../../collections'
import type { Field } from './field'
import { MOST_RACERS, type Mover, type Track } from './track'

/** Among trails, a head start counts up to so many steps, and many times over, since a wall stays. Some cells stand for all. */
const AMONG_TRAILS = { steps: 20, times: 9, everyNth: 3 }
const NEVER = 1e6

// Scratch space, which all bots share.
const floods = range(1, MOST_RACERS).map(() => new Uint8Array(MAX_CELLS))

function inTheOpen({ grid, leg, shared, spots }: Field, [me, ...rivals]: Mover[]): number {
  let lead = 0
  for (const cell of spots) {
    let theirs = NEVER
    for (const { head, movesAt, pace } of rivals)
      theirs = Math.min(theirs, movesAt + stepsBetween(grid, head, cell) * pace)
    lead += clamp(((theirs - me.movesAt) / me.pace - stepsBetween(grid, me.head, cell)) / leg, -1, 1)
  }
  return (shared * lead) / spots.length
}

function amongTrails({ opensAt, step }: Field, track: Track, movers: Mover[]): number {
  movers.forEach((mover, index) => track.flood(mover, floods[index]))
  let [lead, open] = [0, 1]
  for (let cell = 0; cell < opensAt.length; cell += AMONG_TRAILS.everyNth) {
    let [mine, theirs] = [NEVER, NEVER]
    for (let index = 0; index < movers.length; index++) {
      const at = floods[index][cell] < FAR ? movers[index].movesAt + floods[index][cell] * movers[index].pace : NEVER
      if (index === 0) mine = at
      else theirs = Math.min(theirs, at)
    }
    lead += clamp((theirs - mine) / movers[0].pace, -AMONG_TRAILS.steps, AMONG_TRAILS.steps)
    if (mine < NEVER || theirs < NEVER) open++
  }
  return (AMONG_TRAILS.times * step * lead) / open
}

/** What it is worth to the first mover to be nearer than its rivals to wherever the next foods appear. */
export function headStartOf(field: Field, track: Track, movers: Mover[]): number {
  if (movers.length < 2) return 0
  return field.trailsStay ? amongTrails(field, track, movers) : field.shared > 0 ? inTheOpen(field, movers) : 0
}
