import { Graphics, RenderContainer, type CanvasRenderer, type Container } from 'pixi.js'
import { TAU, type Pen } from '../art/art'
import type { Disc, Ink, Stamp } from './brush'
import type { Point } from './spine'

/** The bodies' layer. Each renderer has its own, because what is cheap on one is dear on the other. */
export interface InkLayer extends Ink {
  readonly view: Container
  /** Starts a frame. */
  wipe(cellPx: number): void
}

function traceCone(path: Pick<Pen, 'arc'> | Graphics, a: Disc, b: Disc, scale: number): void {
  const along = Math.atan2(b.y - a.y, b.x - a.x)
  const slope = (a.radius - b.radius) / (Math.hypot(b.x - a.x, b.y - a.y) || 1e-6)
  const spread = Math.acos(Math.max(-0.99, Math.min(0.99, slope)))
  path.arc(b.x * scale, b.y * scale, b.radius * scale, along - spread, along + spread)
  path.arc(a.x * scale, a.y * scale, a.radius * scale, along + spread, along - spread + TAU)
}

/** For WebGL, which turns shapes into triangles and draws any number of sprites at once. */
export function graphicsInk(stamp: Stamp): InkLayer {
  const view = new Graphics()
  let scale = 1
  const trace = (points: readonly Point[]): Graphics =>
    view.poly(
      points.flatMap(({ x, y }) => [x * scale, y * scale]),
      false,
    )
  return {
    view,
    wipe(cellPx) {
      scale = cellPx
      view.clear()
    },
    stroke: (points, width, color, alpha = 1) =>
      trace(points).stroke({ width: width * scale, color, alpha, cap: 'round', join: 'round' }),
    bars: (points, width, color) => trace(points).stroke({ width: width * scale, color, cap: 'square', join: 'miter' }),
    cone(a, b, color) {
      traceCone(view.beginPath(), a, b, scale)
      view.closePath().fill(color)
    },
    decals: (art, spots) => spots.forEach((spot) => stamp(art, spot, spot)),
  }
}

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath()
  for (const { x, y } of points) pen.lineTo(x, y)
}

/** For the canvas renderer: straight onto its context, where whole-pixel rectangles cost a fraction of a stroke. */
export function canvasInk(renderer: CanvasRenderer): InkLayer {
  const steps: ((pen: Pen) => void)[] = []
  let scale = 1
  const view = new RenderContainer(() => {
    const pen = renderer.canvas.getContext('2d')!
    pen.save()
    pen.setTransform(scale, 0, 0, scale, 0, 0)
    pen.lineCap = pen.lineJoin = 'round'
    pen.globalAlpha = 1
    for (const step of steps) step(pen)
    pen.restore()
  })
  return {
    view,
    wipe(cellPx) {
      scale = cellPx
      steps.length = 0
    },
    stroke: (points, width, color, alpha = 1) =>
      steps.push((pen) => {
        trace(pen, points)
        pen.lineWidth = width
        pen.strokeStyle = color
        pen.globalAlpha = alpha
        pen.stroke()
        pen.globalAlpha = 1
      }),
    bars: (points, width, color) =>
      steps.push((pen) => {
        const side = Math.max(1, Math.round(width * scale))
        const edge = (cells: number): number => Math.round(cells * scale - side / 2)
        pen.resetTransform()
        pen.fillStyle = color
        for (let index = 1; index < points.length; index++) {
          const [a, b] = [points[index - 1], points[index]]
          const left = edge(Math.min(a.x, b.x))
          const top = edge(Math.min(a.y, b.y))
          pen.fillRect(left, top, edge(Math.max(a.x, b.x)) - left + side, edge(Math.max(a.y, b.y)) - top + side)
        }
        pen.scale(scale, scale)
      }),
    cone: (a, b, color) =>
      steps.push((pen) => {
        pen.beginPath()
        traceCone(pen, a, b, 1)
        pen.fillStyle = color
        pen.fill()
      }),
    decals: (art, spots) =>
      steps.push((pen) => {
        for (const { x, y, scale: size } of spots) {
          pen.setTransform(scale * size, 0, 0, scale * size, x * scale, y * scale)
          art.paint(pen)
        }
        pen.setTransform(scale, 0, 0, scale, 0, 0)
      }),
  }
}
