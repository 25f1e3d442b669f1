import type { Bar } from './layers'

/** Finer squares repaint fewer pixels, in more calls. */
const SQUARES_ALONG = 56
/** A smoothed edge reaches this many pixels past its shape. */
const FRINGE_PX = 1

const blend = (digest: number, part: number): number => Math.imul(((digest << 7) | (digest >>> 25)) ^ part, 0x9e3779b1)

/** One number for a list of them, which are told apart to the 65,536th. */
export const digestOf = (...parts: number[]): number => parts.reduce((sum, part) => blend(sum, part * 0x10000), 1)

/**
 * Finds where a frame differs from the last. The canvas is a grid of squares, each with a digest of all that is drawn
 * on it, in order. A square whose digest is the same as before keeps its pixels.
 */
export class Damage {
  private readonly side: number
  private readonly columns: number
  private readonly rows: number
  private before: Int32Array
  private now: Int32Array
  private readonly spoiltUntil: Int32Array
  private frames = 0

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.side = Math.ceil(Math.max(width, height) / SQUARES_ALONG)
    this.columns = Math.ceil(width / this.side)
    this.rows = Math.ceil(height / this.side)
    this.before = new Int32Array(this.columns * this.rows)
    this.now = new Int32Array(this.before.length)
    this.spoiltUntil = new Int32Array(this.before.length).fill(1)
  }

  /** Something with this digest is drawn in a box. */
  note(box: Bar, digest: number): void {
    const { now } = this
    this.visit(box, (at) => (now[at] = blend(now[at] + 1, digest)))
  }

  /** A box is to be painted in this frame and the next, whatever its digests. */
  spoil(box: Bar): void {
    this.visit(box, (at) => (this.spoiltUntil[at] = this.frames + 2))
  }

  /** All that has been noted is covered up, except in these boxes. */
  hideOutside(boxes: Bar[]): void {
    const noted = this.now.slice()
    this.now.fill(0)
    for (const box of boxes) this.visit(box, (at) => (this.now[at] = noted[at]))
  }

  /** The changed squares that a box touches, joined into rectangles. Ask once the whole frame has been noted. */
  within([left, top, right, bottom]: Bar): Bar[] {
    const { columns, side } = this
    const [first, last] = [this.firstOf(left), this.lastOf(right, columns)]
    const patches: Bar[] = []
    for (let row = this.firstOf(top), end = this.lastOf(bottom, this.rows); row <= end; row++) {
      for (let column = first; column <= last; column++) {
        const from = column
        while (column <= last && this.hasChanged(row * columns + column)) column++
        if (column === from) continue
        const above = patches.find((bar) => bar[3] === row * side && bar[0] === from * side && bar[2] === column * side)
        if (above) above[3] += side
        else patches.push([from * side, row * side, column * side, (row + 1) * side])
      }
    }
    return patches
  }

  /** The frame has been painted. */
  settle(): void {
    ;[this.before, this.now] = [this.now, this.before.fill(0)]
    this.frames++
  }

  private hasChanged(at: number): boolean {
    return this.now[at] !== this.before[at] || this.spoiltUntil[at] > this.frames
  }

  private visit([left, top, right, bottom]: Bar, act: (at: number) => void): void {
    const { columns, rows } = this
    const [first, last] = [this.firstOf(left), this.lastOf(right, columns)]
    for (let row = this.firstOf(top), end = this.lastOf(bottom, rows); row <= end; row++) {
      for (let column = first; column <= last; column++) act(row * columns + column)
    }
  }

  private firstOf(edge: number): number {
    return Math.max(0, Math.floor((edge - FRINGE_PX) / this.side))
  }

  private lastOf(edge: number, count: number): number {
    return Math.min(count - 1, Math.floor((edge + FRINGE_PX) / this.side))
  }
}
