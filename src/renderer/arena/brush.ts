import type { Round } from '../../core/engine/state'
import type { Art } from '../art/art'
import type { Point } from './spine'
import type { ArenaOptions } from './view'

export interface Pose {
  scale?: number
  /** Scales its length alone, on top of `scale`. */
  stretch?: number
  /** Radians clockwise. */
  angle?: number
  alpha?: number
  /** It stays where it is, so it may sit on whole pixels and be sharp. */
  still?: boolean
}

export type Stamp = (art: Art, at: Point, pose?: Pose) => void

/** For bodies. Lengths are in cells. */
export interface Ink {
  stroke(points: readonly Point[], width: number, color: string, alpha?: number): void
  /** A cheaper stroke with square corners, for a line that runs only across and down. */
  bars(points: readonly Point[], width: number, color: string): void
  shape(points: readonly Point[], color: string): void
  /** An art of one flat shape, of which there may be hundreds. */
  decal(art: Art, at: Point, scale: number): void
}

/** What a frame is drawn with: three layers, from the floor up. */
export interface Brush {
  under: Stamp
  ink: Ink
  over: Stamp
}

export interface Frame {
  brush: Brush
  round: Round
  options: ArenaOptions
  /** With the fraction of the next one. */
  tick: number
  /** The effects' time. All that pulses goes by it, so that a round at four times the speed does not flash. */
  clockMs: number
  /** Text is enlarged by this much where cells are too small to read it. */
  textScale: number
}

/** Between -1 and 1; 0 under reduced motion. */
export function sway({ clockMs, options }: Frame, hertz: number, phase = 0): number {
  return options.reducedMotion ? 0 : Math.sin((clockMs / 1000) * hertz * Math.PI * 2 + phase)
}

/** From 0 to 1, overshooting on the way. */
export function spring(share: number): number {
  const left = Math.min(1, share) - 1
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2
}
