import { RenderContainer, type Renderer } from 'pixi.js'
import { bearsText } from '../art/art'
import { reachOf, type Pool } from '../art/night'
import type { Stamp } from './brush'
import { Damage, digestOf } from './damage'
import type { Floor } from './floor'
import type { Bar, Layers, Outline } from './layers'
import type { Textures } from './textures'

type Step = () => void

/**
 * Smoothing a picture costs ten times as much as copying it. So from this many pixels a cell, one that is neither turned
 * nor scaled sits on whole pixels; and on a board this many pixels wide, which are too fine to see, only text is smoothed.
 */
const FINE = { cellPx: 32, boardPx: 2600 }

/** Half the sides of boxes that together hold a disc of radius 1, with little to spare. */
const DISC_BOXES = [
  [1, 0.38],
  [0.925, 0.71],
  [0.71, 0.925],
  [0.38, 1],
]

/**
 * Draws straight onto the canvas renderer's context: sprites and shapes would only be turned into these same calls.
 * It paints only where the frame differs from the last. It never lowers its resolution: with no graphics card,
 * stretching the canvas costs several times what painting it does.
 */
export function canvasLayers(renderer: Renderer, textures: Textures): Layers {
  const ctx = renderer.canvas.getContext('2d')!
  const [under, bodies, over]: Step[][] = [[], [], []]
  let floor: Floor
  let damage: Damage

  const view = new RenderContainer(() => {
    ctx.save()
    paintFloor()
    for (const steps of [under, bodies, over]) for (const step of steps) step()
    ctx.restore()
  })

  /** Paints what lies in a box wherever the frame has changed. One rectangle at a time is the cheapest clip. */
  function patch(box: Bar, paint: Step): void {
    for (const [left, top, right, bottom] of damage.within(box)) {
      if (left < box[0] && top < box[1] && right > box[2] && bottom > box[3]) return paint()
      ctx.save()
      ctx.resetTransform()
      ctx.beginPath()
      ctx.rect(left, top, right - left, bottom - top)
      ctx.clip()
      paint()
      ctx.restore()
    }
  }

  const wholeBoard = (): Bar => [0, 0, damage.width, damage.height]

  function paintFloor(): void {
    const [canvas, inset] = floor.picture
    patch(wholeBoard(), () => ctx.drawImage(canvas, -inset, -inset))
  }

  function stampOn(steps: Step[]): Stamp {
    return (art, at, { scale = 1, stretch = 1, angle = 0, alpha = 1, still = false } = {}) => {
      const { uid, source } = textures.of(art)
      const [width, height] = [source.pixelWidth, source.pixelHeight]
      const isCopied = still || (textures.cellPx >= FINE.cellPx && scale === 1 && stretch === 1 && angle === 0)
      const place = (cells: number): number =>
        isCopied ? Math.round(cells * textures.cellPx) : cells * textures.cellPx
      const [x, y, cos, sin] = [place(at.x), place(at.y), Math.cos(angle) * scale, Math.sin(angle) * scale]
      const across = (Math.abs(cos * stretch) * width + Math.abs(sin) * height) / 2
      const down = (Math.abs(sin * stretch) * width + Math.abs(cos) * height) / 2
      const box: Bar = [x - across, y - down, x + across, y + down]
      damage.note(box, digestOf(x, y, cos, sin, stretch, alpha, uid / 0x10000, Number(steps === over)))
      const paint = (): void => {
        ctx.setTransform(cos * stretch, sin * stretch, -sin, cos, x, y)
        ctx.globalAlpha = alpha
        ctx.imageSmoothingEnabled = damage.width < FINE.boardPx || bearsText(source.resource)
        ctx.drawImage(source.resource, -width / 2, -height / 2)
      }
      steps.push(() => patch(box, paint))
    }
  }

  /** Bodies nearly always move, so their places count as spoilt, and they are painted whole. */
  function paintBody(color: string, alpha: number, scale: number, paint: Step): void {
    bodies.push(() => {
      ctx.setTransform(scale, 0, 0, scale, 0, 0)
      ctx.fillStyle = color
      ctx.globalAlpha = alpha
      paint()
    })
  }

  function spoilOutline(outline: Outline): void {
    const { cellPx } = textures
    const least = (at: number): number => Math.min(outline[at], outline[at + 2], outline[at + 4], outline[at + 6])
    const most = (at: number): number => Math.max(outline[at], outline[at + 2], outline[at + 4], outline[at + 6])
    for (let at = 0; at + 4 < outline.length; at += 4)
      damage.spoil([least(at) * cellPx, least(at + 1) * cellPx, most(at) * cellPx, most(at + 1) * cellPx])
  }

  function boxesOf({ x, y, radius }: Pool, grain: number): Bar[] {
    const [across, down] = [x * textures.cellPx, y * textures.cellPx]
    const reach = reachOf(radius) * textures.cellPx + grain
    return DISC_BOXES.map(([wide, high]) => [
      across - wide * reach,
      down - high * reach,
      across + wide * reach,
      down + high * reach,
    ])
  }

  function fillOutline(outline: Outline): void {
    ctx.beginPath()
    for (let at = 0; at < outline.length; at += 4) ctx.lineTo(outline[at], outline[at + 1])
    for (let at = outline.length - 2; at > 0; at -= 4) ctx.lineTo(outline[at], outline[at + 1])
    ctx.fill()
  }

  return {
    begin(next) {
      under.length = bodies.length = over.length = 0
      if (next === floor) return
      floor = next
      damage = new Damage(floor.fit.width, floor.fit.height)
      renderer.resize(damage.width, damage.height)
    },
    under: stampOn(under),
    fill(outline, color, alpha = 1) {
      spoilOutline(outline)
      paintBody(color, alpha, textures.cellPx, () => fillOutline(outline))
    },
    fillBars(bars, color) {
      for (const bar of bars) damage.spoil(bar)
      paintBody(color, 1, 1, () => {
        for (const [left, top, right, bottom] of bars) ctx.fillRect(left, top, right - left, bottom - top)
      })
    },
    over: stampOn(over),
    darken({ canvas, grain, pools, depth, moonlight }) {
      const lit = pools.map((pool) => boxesOf(pool, grain))
      if (depth === 1) damage.hideOutside(lit.flat())
      damage.note(wholeBoard(), digestOf(depth))
      pools.forEach(({ x, y, radius }, index) => lit[index].forEach((box) => damage.note(box, digestOf(x, y, radius))))
      over.push(() => {
        ctx.save()
        ctx.imageSmoothingEnabled = false
        ctx.globalAlpha = 1
        patch(wholeBoard(), () => ctx.drawImage(canvas, 0, 0, canvas.width * grain, canvas.height * grain))
        ctx.globalAlpha = moonlight
        ctx.globalCompositeOperation = 'lighter'
        paintFloor()
        ctx.restore()
      })
    },
    finish() {
      for (const bar of floor.changes.splice(0)) damage.spoil(bar)
      renderer.render(view)
      damage.settle()
    },
    destroy: () => view.destroy(),
  }
}
