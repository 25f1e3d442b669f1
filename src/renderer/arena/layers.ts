import type { Pool } from '../art/night'
import type { Brush } from './brush'
import type { Floor } from './floor'

/** A shape as a ladder of rungs across its middle line, in cells: x and y of a rung's one end, then of its other. */
export type Outline = number[]

/** An upright rectangle in device pixels. */
export type Bar = [left: number, top: number, right: number, bottom: number]

/** The dark of one frame. */
export interface Night {
  /** Each of its pixels covers a square of `grain` device pixels a side. */
  canvas: HTMLCanvasElement
  grain: number
  pools: readonly Pool[]
  depth: number
  /** The share of the floor's light that is added back. */
  moonlight: number
}

/** Shows all that moves. The canvas and WebGL each have their own layers, since what is cheap on one is dear on the other. */
export interface Layers extends Pick<Brush, 'under' | 'over'> {
  /** Starts a frame. Another floor than last time has been painted afresh, perhaps at another size. */
  begin(floor: Floor): void
  fill(outline: Outline, color: string, alpha?: number): void
  /** A canvas fills rectangles on whole pixels at a fraction of an outline's cost. */
  fillBars(bars: readonly Bar[], color: string): void
  /** Covers the board, in its turn among what is stamped `over`. */
  darken(night: Night): void
  /** Shows the frame, at a share of the screen's resolution if these layers gain by that. */
  finish(resolution: number): void
  destroy(): void
}

/** Makes a canvas cover the floor, however many pixels it has. */
export function stretched(canvas: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas.style, { position: 'absolute', width: '100%', height: '100%' })
  return canvas
}
