import type { Round } from '../../core/engine/state/state'
import type { Art } from '../art/art'
import type { Pool } from '../art/night'
import type { Point } from './spine'
import type { ArenaOptions } from './view'

export interface Pose {
  scale?: number
  /** Scales the picture's length alone, on top of `scale`. */
  stretch?: number
  /** Radians clockwise. */
  angle?: number
  alpha?: number
  /** The picture does not move, so it may sit on whole pixels and be sharp. */
  still?: boolean
}

export type Stamp = (art: Art, at: Point, pose?: Pose) => void

export interface Disc extends Point {
  radius: number
}

/** Draws snakes' bodies. Lengths are in cells. */
export interface Ink {
  stroke(points: readonly Point[], width: number, color: string, alpha?: number): void
  /** A cheaper stroke with square corners, for a line that runs only across and down. */
  bars(points: readonly Point[], width: number, color: string): void
  /** Fills the outline around two discs. */
  cone(a: Disc, b: Disc, color: string): void
}

/** What a frame is drawn with: three layers, from the floor up. */
export interface Brush {
  /** The side of a cell, in device pixels. */
  readonly cellPx: number
  /** Sets a picture into each cell of the floor, where it stays. Another list is a change, and is never shorter. */
  lay(tiles: readonly (Art | undefined)[]): void
  under: Stamp
  ink: Ink
  over: Stamp
  /** Covers all that is drawn so far, but for the pools. The floor still shows faintly, and `over` goes on above. */
  darken(pools: readonly Pool[], depth: number): void
  /** Shifts the whole picture by so many cells. */
  jolt(right: number, down: number): void
}

export interface DrawContext {
  brush: Brush
  round: Round
  options: ArenaOptions
  /** The round's tick, plus the fraction of the next tick that has passed. */
  tick: number
  /** The effects' clock. Whatever pulses follows this clock, so that a round at four times the speed does not flash. */
  clockMs: number
  /** Text is enlarged by this much where cells are too small to read it. */
  textScale: number
}

/** Both rates stay under three flashes a second, the limit for photosensitive players. */
export const BLINK_HZ = 2
export const WARNING_HZ = 1.5

/** A sine wave on the effects' clock, between -1 and 1; 0 under reduced motion. */
export function sway({ clockMs, options }: DrawContext, hertz: number, phase = 0): number {
  return options.reducedMotion ? 0 : Math.sin((clockMs / 1000) * hertz * Math.PI * 2 + phase)
}

/** Progress through a recurring motion such as a blink: 0 to 1, and above 1 in between. `id` sets the phase. */
export function habit(
  { clockMs, options }: DrawContext,
  id: number,
  timing: { everyMs: number; lastsMs: number },
): number {
  return options.reducedMotion ? Infinity : ((clockMs + 1000 + id * 830) % timing.everyMs) / timing.lastsMs
}

/** An easing from 0 to 1 that overshoots on the way. */
export function spring(share: number): number {
  const left = Math.min(1, share) - 1
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2
}
