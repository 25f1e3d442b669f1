import type { Disc, Ink } from './brush'
import type { Bar, Layers, Outline } from './layers'
import type { Point } from './spine'
import type { Textures } from './textures'

/** Rungs from a round end's tip to its side. */
const END_STEPS = 6
/** In cells. Between points this close, rounding errors would choose the direction. */
const NO_DISTANCE = 1e-6

/** Adds a rung that lies `ahead` of a point in the direction `way`, and reaches `aside` to each side. */
function addRung(outline: Outline, { x, y }: Point, way: number, ahead: number, aside: number): void {
  const [cos, sin] = [Math.cos(way), Math.sin(way)]
  outline.push(x + cos * ahead - sin * aside, y + sin * ahead + cos * aside)
  outline.push(x + cos * ahead + sin * aside, y + sin * ahead - cos * aside)
}

/** Adds the part of a disc between two angles, on both sides of `way`. */
function addArc(outline: Outline, disc: Disc, way: number, from: number, to: number): void {
  for (let step = 0; step <= END_STEPS; step++) {
    const angle = from + ((to - from) * step) / END_STEPS
    addRung(outline, disc, way, disc.radius * Math.cos(angle), disc.radius * Math.sin(angle))
  }
}

function strokeOutline(points: readonly Point[], radius: number): Outline {
  const outline: Outline = []
  const apart = points.filter(
    ({ x, y }, at) => at === 0 || Math.abs(x - points[at - 1].x) + Math.abs(y - points[at - 1].y) > NO_DISTANCE,
  )
  const ways = apart.slice(1).map(({ x, y }, at) => Math.atan2(y - apart[at].y, x - apart[at].x))
  const [first, last] = [apart[0], apart[apart.length - 1]]
  addArc(outline, { x: first.x, y: first.y, radius }, ways.at(0) ?? 0, Math.PI, Math.PI / 2)
  for (let at = 1; at < ways.length; at++) {
    const turn = ways[at] - ways[at - 1]
    addRung(outline, apart[at], ways[at] - turn / 2, 0, radius / Math.cos(turn / 2))
  }
  addArc(outline, { x: last.x, y: last.y, radius }, ways.at(-1) ?? 0, Math.PI / 2, 0)
  return outline
}

function coneOutline(a: Disc, b: Disc): Outline {
  const outline: Outline = []
  const slope = (a.radius - b.radius) / (Math.hypot(b.x - a.x, b.y - a.y) || NO_DISTANCE)
  const way = Math.atan2(b.y - a.y, b.x - a.x)
  // The angle from `way` at which the cone's sides touch both discs.
  const spread = Math.acos(Math.max(-0.99, Math.min(0.99, slope)))
  addArc(outline, a, way, Math.PI, spread)
  addArc(outline, b, way, spread, 0)
  return outline
}

function barsAlong(points: readonly Point[], width: number, cellPx: number): Bar[] {
  const side = Math.max(1, Math.round(width * cellPx))
  const edge = (cells: number): number => Math.round(cells * cellPx - side / 2)
  return points.slice(1).map((b, at) => {
    const a = points[at]
    return [
      edge(Math.min(a.x, b.x)),
      edge(Math.min(a.y, b.y)),
      edge(Math.max(a.x, b.x)) + side,
      edge(Math.max(a.y, b.y)) + side,
    ]
  })
}

/** The one place where bodies get their shapes. A renderer's layers only fill them. */
export function inkOn({ fill, fillBars }: Layers, textures: Textures): Ink {
  return {
    stroke: (points, width, color, alpha) => fill(strokeOutline(points, width / 2), color, alpha),
    bars: (points, width, color) => fillBars(barsAlong(points, width, textures.cellPx), color),
    cone: (a, b, color) => fill(coneOutline(a, b), color),
  }
}
