import type { Size } from '../../core/arena/grid'
import { contextOf, faded } from './art'

/** A pool of light. Its radius is the rules' own, in cells, and may be between two as it grows. */
export interface Pool {
  x: number
  y: number
  radius: number
}

/** The depth of the dark before a round and in its picture, where people must still find their snakes. */
export const DUSK = 0.55

const NIGHT = '#050718'
const LAMPLIGHT = '#ffa63d'
/** The share of lamplight in what it lights. More would make two seats' colours alike. */
const WARMTH = 0.17
/** Light has no detail, so it is painted this many pixels across, and enlarged. */
const SIDE_PX = 560
/** In cells past a pool's radius: its last cell is half lit, and the next is dark. */
const FRINGE = 1.35
/** How much of the dark is gone, from a pool's middle to its rim. */
const FALLOFF = [1, 0.96, 0.8, 0.42, 0.12, 0]

export const nightCellPx = ({ width, height }: Size): number => Math.ceil(SIDE_PX / Math.max(width, height))

export function nightCanvas(size: Size, cellPx: number): HTMLCanvasElement {
  const [width, height] = [size.width, size.height].map((cells) => Math.ceil(cells * cellPx))
  return Object.assign(document.createElement('canvas'), { width, height })
}

/** How far a pool's light goes, in cells. */
export const reachOf = (radius: number): number => radius + FRINGE * Math.min(1, radius)

/** Paints the dark over a whole board, with warm pools in it. At a `depth` of 1 nothing shows outside them. */
export function paintNight(canvas: HTMLCanvasElement, cellPx: number, pools: readonly Pool[], depth: number): void {
  const ctx = contextOf(canvas, cellPx, 0, 0)
  function wash(operation: GlobalCompositeOperation, color: string): void {
    ctx.globalCompositeOperation = operation
    ctx.fillStyle = color
    ctx.fillRect(0, 0, canvas.width, canvas.height)
  }
  wash('copy', faded(NIGHT, depth))
  ctx.globalCompositeOperation = 'destination-out'
  for (const { x, y, radius } of pools) {
    const reach = reachOf(radius)
    const light = ctx.createRadialGradient(x, y, Math.max(radius / 2, radius - 2), x, y, reach)
    FALLOFF.forEach((share, at) => light.addColorStop(at / (FALLOFF.length - 1), faded(NIGHT, share)))
    ctx.fillStyle = light
    ctx.fillRect(x - reach, y - reach, 2 * reach, 2 * reach)
  }
  wash('destination-over', faded(LAMPLIGHT, WARMTH * depth))
}
