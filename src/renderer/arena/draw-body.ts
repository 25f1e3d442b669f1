import type { Turn } from '../../core/arena/direction'
import { GHOST, WILD, type Snake } from '../../core/engine/state/snake'
import { seatState } from '../../core/engine/state/standing'
import type { Round } from '../../core/engine/state/state'
import { mixed, PAPER } from '../art/art'
import { skinIn } from '../art/creatures'
import { paletteOf } from '../art/themes'
import type { Disc, DrawContext, Ink } from './brush'
import { endsOf, holds, pointAt, rounded, spineOf, upTo, type Run } from './spine'

/** A snake as one frame shows it. */
export interface Figure {
  snake: Snake
  glide: number
  runs: Run[]
  /** Where the head and the tail are along the body, in cells. */
  head: number
  tail: number
  /** The body's thickness: 1 for a snake that a seat steers, and less for a hatchling. */
  girth: number
  /** The turn that its eyes show. */
  gaze: Turn
  /** Drawn as flat bars, because the board is crowded. */
  plain: boolean
}

/** A swallowed food. `size` goes from 1 to 0 as it is digested. */
export interface Bulge {
  at: number
  size: number
}

const RADIUS = 0.43
export const PLAIN_WIDTH = 0.74
const RIM = 0.065
const HATCHLING_GIRTH = 0.74
const TAPER_CELLS = 1.8
/** The radius along the taper, as shares of the body's. */
const TAPER = [1, 0.9, 0.72, 0.46]
const SHADOW_DROP = 0.13
/** The light comes from above, a little to the left. */
const SHEEN_LIFT = 0.24

export function isHatchling(round: Round, snake: Snake): boolean {
  return snake.seat !== WILD && seatState(round, snake.seat)?.snake !== snake.id
}

export function figureOf(round: Round, snake: Snake, glide: number, plain: boolean, cellPx = 1): Figure {
  const [head, tail] = endsOf(snake, glide)
  const spine = spineOf(round.board, snake.body, head, tail)
  const girth = isHatchling(round, snake) ? HATCHLING_GIRTH : 1
  const runs = plain ? spine : spine.map((run) => rounded(run, cellPx))
  return { snake, glide, runs, head, tail, girth, gaze: snake.turns[0] ?? 0, plain }
}

const shifted = (run: Run, right: number, down: number): Run =>
  run.map(({ x, y, at }) => ({ x: x + right, y: y + down, at }))

const taperOf = ({ head, tail }: Figure): number => Math.min(TAPER_CELLS, (tail - head) * 0.45)

/** One coat of paint over the whole body, `inset` from its outline and `drop` lower on the screen. */
function coat(ink: Ink, figure: Figure, bulges: Bulge[], color: string, inset: number, drop = 0): void {
  const radius = RADIUS * figure.girth
  const taper = taperOf(figure)
  const waist = figure.tail - taper
  for (const spine of figure.runs) {
    const run = drop === 0 ? spine : shifted(spine, 0, drop)
    const discAt = (at: number, share: number): Disc => {
      const { x, y } = pointAt(run, at)
      return { x, y, radius: radius * share - inset }
    }
    const swell = (from: number, fromShare: number, to: number, toShare: number): void => {
      if (holds(run, from) || holds(run, to)) ink.cone(discAt(from, fromShare), discAt(to, toShare), color)
    }
    if (waist > run[0].at) ink.stroke(upTo(run, waist), 2 * (radius - inset), color)
    const step = taper / (TAPER.length - 1)
    for (let index = 1; taper > 0 && index < TAPER.length; index++) {
      swell(waist + (index - 1) * step, TAPER[index - 1], waist + index * step, TAPER[index])
    }
    for (const { at, size } of bulges) {
      if (!holds(run, at) || at > waist) continue
      for (const side of [-0.4, 0.4]) swell(at, 1 + 0.42 * size, at + side, 1)
    }
  }
}

/** Turbo's aura and the shadow. They lie under every body, so all snakes draw these first. */
export function drawUnderlay({ brush: { ink }, round, options }: DrawContext, figure: Figure): void {
  if (figure.plain) return
  if (!(figure.snake.traits & GHOST))
    coat(ink, figure, [], paletteOf(options.theme, round.arena).shadow, 0, SHADOW_DROP)
  if (figure.snake.gear !== 'turbo') return
  for (const run of figure.runs) ink.stroke(run, 1.4 * figure.girth, skinIn(round, figure.snake.seat).body, 0.25)
}

/** A ghost: an outline with the floor's colour inside. It fills in again as `hollowness` goes from 1 to 0. */
export function drawHollowBody(
  { brush: { ink }, round, options }: DrawContext,
  figure: Figure,
  hollowness: number,
): void {
  const { body, sheen } = skinIn(round, figure.snake.seat)
  for (const run of figure.runs) ink.stroke(run, 1.2 * figure.girth, PAPER, 0.16)
  coat(ink, figure, [], sheen, 0)
  coat(ink, figure, [], mixed(body, paletteOf(options.theme, round.arena).floor[0], 0.3 + 0.58 * hollowness), RIM)
}

export function drawBody({ brush: { ink }, round }: DrawContext, figure: Figure, bulges: Bulge[]): void {
  const { rim, body, sheen } = skinIn(round, figure.snake.seat)
  if (figure.plain) return figure.runs.forEach((run) => ink.bars(run, PLAIN_WIDTH * figure.girth, body))
  coat(ink, figure, bulges, rim, 0)
  coat(ink, figure, bulges, body, RIM)
  const end = figure.tail - taperOf(figure) * 0.8
  const lift = -SHEEN_LIFT * figure.girth
  for (const run of figure.runs) if (end > run[0].at) ink.stroke(shifted(upTo(run, end), lift / 2, lift), 0.14, sheen)
}

/** The seat's marks along the body, one in every `spacing` cells. */
export function drawMarks({ brush, round }: DrawContext, figure: Figure, spacing: number): void {
  const { head, tail, girth, snake } = figure
  const { mark, ghostMark } = skinIn(round, snake.seat)
  for (const run of figure.runs) {
    const first = head + 1 + Math.max(0, Math.ceil((run[0].at - head - 1) / spacing)) * spacing
    for (let at = first; at <= run[run.length - 1].at + 1e-6; at += spacing) {
      const share = figure.plain ? 1 : Math.min(1, Math.sqrt((tail - at) / TAPER_CELLS))
      if (share > 0.2) brush.over(snake.traits & GHOST ? ghostMark : mark, pointAt(run, at), { scale: girth * share })
    }
  }
}
