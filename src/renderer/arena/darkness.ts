import { clamp } from '../../core/collections'
import { isUnseen, lampsOf } from '../../core/engine/scripting/sight'
import type { SnakeId } from '../../core/engine/state/snake'
import type { Round } from '../../core/engine/state/state'
import { DUSK, type Pool } from '../art/night'
import { sway, type DrawContext } from './brush'
import type { Figure } from './draw-body'
import { acrossEdges, travelOf } from './travel'

const NIGHTFALL_MS = 900
/** A lamp goes two thirds of the way to its new size in so long. */
const FLARE_MS = 110
/** In cells. */
const [FLICKER, GUTTERED] = [0.05, 0.05]
/** In cells. Between two steps of its radius, the pool of a lamp that stands still needs no painting. */
const RADIUS_STEP = 1 / 32
const HIDING_MS = 160
/** A snake that hides thins to this share of its girth, and is then gone. */
const THINNEST = 0.35

/** What does not show: all that no lamp lights, and hidden snakes. Both change smoothly, a little after the rules. */
export class Darkness {
  private depth: number
  /** By thing's id, or by snake's id counted down from -1. */
  private readonly pools = new Map<number, Pool>()
  /** For each snake that is hiding or coming out: how far gone it is, from 0 to 1. */
  private readonly hiding = new Map<SnakeId, number>()
  private isNew = true

  constructor(private readonly round: Round) {
    this.depth = this.depthDue()
  }

  get isDark(): boolean {
    return this.depth > 0
  }

  private depthDue(): number {
    const { program, outcome, tick } = this.round
    return !program.sight || outcome ? 0 : tick === 0 ? DUSK : 1
  }

  /** Leaves out the snakes that are hidden. */
  seen(figures: Figure[], elapsedMs: number): Figure[] {
    const change = this.isNew ? 1 : elapsedMs / HIDING_MS
    return figures.flatMap((figure) => {
      const { snake, girth } = figure
      const isHiding = !this.round.outcome && isUnseen(this.round, snake)
      const gone = clamp((this.hiding.get(snake.id) ?? 0) + (isHiding ? change : -change), 0, 1)
      if (gone === 0) this.hiding.delete(snake.id)
      else this.hiding.set(snake.id, gone)
      return gone === 0 ? figure : gone === 1 ? [] : { ...figure, girth: girth * (1 - gone * (1 - THINNEST)) }
    })
  }

  /** Covers all that has been drawn so far. Returns whether the dark is still falling or lifting. */
  draw(frame: DrawContext, figures: Figure[], elapsedMs: number): boolean {
    const [due, most] = [this.depthDue(), elapsedMs / NIGHTFALL_MS]
    this.depth = clamp(due, this.depth - most, this.depth + most)
    if (this.isDark) {
      this.tend(frame, figures, this.isNew ? 1 : 1 - Math.exp(-elapsedMs / FLARE_MS))
      const pools = [...this.pools].flatMap(([key, pool]) => {
        const flickering = pool.radius + FLICKER * Math.min(1, pool.radius) * sway(frame, 1.3, key)
        const radius = Math.round(flickering / RADIUS_STEP) * RADIUS_STEP
        return acrossEdges(this.round, pool, radius + 2).map(({ x, y }) => ({ x, y, radius }))
      })
      frame.brush.darken(pools, this.depth)
    }
    this.isNew = false
    return this.depth !== due
  }

  /** Moves each pool with its lamp, and a share of the way to that lamp's size. One whose lamp is gone dies away. */
  private tend(frame: DrawContext, figures: Figure[], share: number): void {
    const lit = new Map<number, Pool>()
    for (const { snake, thing, radius } of lampsOf(this.round) ?? []) {
      const at = thing ? travelOf(frame, thing)[0] : figures.find((each) => each.snake === snake)?.runs[0][0]
      if (at) lit.set(thing ? thing.id : -1 - snake!.id, { x: at.x, y: at.y, radius })
    }
    for (const key of new Set([...lit.keys(), ...this.pools.keys()])) {
      const [before, now] = [this.pools.get(key), lit.get(key)]
      const radius = (before?.radius ?? 0) * (1 - share) + (now?.radius ?? 0) * share
      if (now || radius > GUTTERED) this.pools.set(key, { ...(now ?? before!), radius })
      else this.pools.delete(key)
    }
  }
}
