import { Graphics, RenderContainer, type CanvasRenderer, type Container } from 'pixi.js'
import type { Pen } from '../art/art'
import type { Ink, Stamp } from './brush'
import type { Point } from './spine'

/** The bodies' layer. Each renderer has its own, because what is cheap on one is dear on the other. */
export interface InkLayer extends Ink {
  readonly view: Container
  /** Starts a frame. */
  wipe(cellPx: number): void
}

/** For WebGL, which turns shapes into triangles and draws any number of sprites at once. */
export function graphicsInk(stamp: Stamp): InkLayer {
  const view = new Graphics()
  let scale = 1
  const trace = (points: readonly Point[], closed: boolean): Graphics =>
    view.poly(
      points.flatMap(({ x, y }) => [x * scale, y * scale]),
      closed,
    )
  return {
    view,
    wipe(cellPx) {
      scale = cellPx
      view.clear()
    },
    stroke: (points, width, color, alpha = 1) =>
      trace(points, false).stroke({ width: width * scale, color, alpha, cap: 'round', join: 'round' }),
    bars: (points, width, color) =>
      trace(points, false).stroke({ width: width * scale, color, cap: 'square', join: 'miter' }),
    shape: (points, color) => trace(points, true).fill(color),
    decal: (art, at, size) => stamp(art, at, { scale: size }),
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
    shape: (points, color) =>
      steps.push((pen) => {
        trace(pen, points)
        pen.fillStyle = color
        pen.fill()
      }),
    decal: (art, { x, y }, size) =>
      steps.push((pen) => {
        pen.setTransform(scale * size, 0, 0, scale * size, x * scale, y * scale)
        art.paint(pen)
        pen.setTransform(scale, 0, 0, scale, 0, 0)
      }),
  }
}
