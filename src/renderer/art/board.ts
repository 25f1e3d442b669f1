import { BONES, cellAt, pointOf, RING, WALL, type Ground } from '../../core/arena/grid'
import { contextOf, faded, fill, INK, line, mixed, PAPER, placed, roundedBox, type Context2D } from './art'
import { FRAME_CELLS } from './room'
import { GRAINS, type Palette } from './sceneries/palette'
import { doodle, strew, unitOf } from './sceneries/plot'

/** The board's measures, in device pixels. */
export interface Fit {
  cell: number
  /** The frame's thickness. This and the two sizes below are whole pixels, so that no edge is blurred. */
  frame: number
  /** The size of the floor. */
  width: number
  height: number
}

const CORNER = 0.24
/** How much of a wall's front shows under its top. */
const WALL_DEPTH = 0.14
const CELLS_PER_LITTER = 12
/** How far the floor's middle goes toward the scenery's light, and in how many shades. */
const LIGHT = { share: 0.24, steps: 32 }
const CROSSBONES = 'M-.2-.27L.2 .13M.2-.27L-.2 .13'

export function fitBoard(ground: Pick<Ground, 'width' | 'height'>, roomWidth: number, roomHeight: number): Fit {
  const [across, down] = [ground.width + 2 * FRAME_CELLS, ground.height + 2 * FRAME_CELLS]
  const cell = Math.max(1, Math.min(roomWidth / across, roomHeight / down))
  const [width, height] = [Math.round(ground.width * cell), Math.round(ground.height * cell)]
  return { cell, frame: Math.floor(FRAME_CELLS * cell), width, height }
}

/** Moves a length in cells to the nearest pixel. */
type Snap = (cells: number) => number

const snapTo =
  ({ cell }: Fit): Snap =>
  (cells) =>
    Math.round(cells * cell) / cell

/** Paints the floor tile by tile, brighter toward the middle: far cheaper than a gradient. */
function paintTiles(ctx: Context2D, { width, height }: Ground, { floor, light }: Palette, snap: Snap): void {
  const shades = floor.map((color) =>
    Array.from({ length: LIGHT.steps + 1 }, (_, step) =>
      mixed(color, light ?? color, (LIGHT.share * step) / LIGHT.steps),
    ),
  )
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const out = (((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2) / 2
      ctx.fillStyle = shades[(x + y + 1) % 2][Math.round((1 - out) ** 2 * LIGHT.steps)]
      ctx.fillRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y))
    }
  }
}

function paintFloor(ctx: Context2D, ground: Ground, palette: Palette, snap: Snap): void {
  const { width, height, wrap } = ground
  const { paint, litter, shadow } = palette
  paintTiles(ctx, ground, palette, snap)
  const unit = unitOf(ground)
  const plot = { ctx, width: width / unit, height: height / unit }
  placed(ctx, 0, 0, unit, () => {
    paint?.(plot)
    if (litter) strew(plot, CELLS_PER_LITTER, (index) => doodle(ctx, litter[index % litter.length]))
  })
  if (!wrap) fill(ctx, faded(shadow, 0.7), `M0 0H${width}V${snap(0.2)}H${snap(0.1)}V${height}H0Z`)
}

/** The cells of one terrain as a single shape with round outer corners, its lower edges raised by `lift`. */
function outlineOf(ground: Ground, terrain: number, snap: Snap, lift: number): Path2D {
  const { width, height } = ground
  const joins = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height ? terrain !== BONES : ground.terrain[cellAt(ground, x, y)] === terrain
  const path = new Path2D()
  ground.terrain.forEach((found, cell) => {
    if (found !== terrain) return
    const [x, y] = pointOf(ground, cell)
    const [up, right, down, left] = [joins(x, y - 1), joins(x + 1, y), joins(x, y + 1), joins(x - 1, y)]
    const radii = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : CORNER))
    path.roundRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1 - (down ? 0 : lift)) - snap(y), radii)
  })
  return path
}

function paintWalls(ctx: Context2D, ground: Ground, terrain: number, color: string, shadow: string, snap: Snap): void {
  if (!ground.terrain.includes(terrain)) return
  const [whole, top] = [outlineOf(ground, terrain, snap, 0), outlineOf(ground, terrain, snap, WALL_DEPTH)]
  placed(ctx, 0, snap(0.12), 1, () => fill(ctx, shadow, whole))
  fill(ctx, mixed(color, INK, 0.42), whole)
  fill(ctx, mixed(color, PAPER, 0.25), top)
  ctx.save()
  ctx.clip(top)
  placed(ctx, 0, snap(0.07), 1, () => fill(ctx, color, top))
  ctx.restore()
}

function engrave(ctx: Context2D, ground: Ground, terrain: number, color: string, width: number, path: string): void {
  ground.terrain.forEach((found, cell) => {
    if (found !== terrain) return
    const [x, y] = pointOf(ground, cell)
    placed(ctx, x + 0.5, y + 0.5, 1, () => line(ctx, color, width, path))
  })
}

/** Whether the edges wrap, and no walls have closed over them. */
export const isOpen = ({ wrap, terrain }: Ground): boolean => wrap && !terrain.includes(RING)

/** An open edge is a dashed line. */
function paintFrame(ctx: Context2D, ground: Ground, palette: Palette, { cell, frame, width, height }: Fit): void {
  const [thickness, across, down] = [frame / cell, width / cell, height / cell]
  const gap = thickness / 2
  const middle = roundedBox(-gap, -gap, across + thickness, down + thickness, gap)
  if (!isOpen(ground)) {
    const sheen = ctx.createLinearGradient(0, 0, 0, down)
    sheen.addColorStop(0, mixed(palette.frame, PAPER, 0.18))
    sheen.addColorStop(1, mixed(palette.frame, INK, 0.15))
    ctx.strokeStyle = sheen
    ctx.lineWidth = thickness
    ctx.stroke(middle)
    for (const { color, width, dashes = [] } of palette.trim ?? []) {
      ctx.save()
      ctx.lineCap = dashes[0] === 0 ? 'round' : 'butt'
      ctx.setLineDash(dashes.map((length) => length * thickness))
      line(ctx, color, width * thickness, middle)
      ctx.restore()
    }
    return
  }

  line(ctx, faded(palette.floor[1], 0.6), thickness, middle)
  ctx.setLineDash([0.3, 0.7])
  ctx.lineDashOffset = -0.35
  const edges = `M0 ${-gap}H${across}M0 ${down + gap}H${across}M${-gap} 0V${down}M${across + gap} 0V${down}`
  line(ctx, mixed(palette.frame, PAPER, 0.2), thickness * 0.35, edges)
  ctx.setLineDash([])
}

type Painter = (ctx: Context2D) => void

/** Paints all that stands still inside the frame. It hides whatever was there. */
export function paintGround(ctx: Context2D, ground: Ground, palette: Palette, fit: Fit, paintOnFloor?: Painter): void {
  const snap = snapTo(fit)
  paintFloor(ctx, ground, palette, snap)
  paintOnFloor?.(ctx)
  paintWalls(ctx, ground, RING, palette.ring, palette.shadow, snap)
  engrave(ctx, ground, RING, mixed(palette.ring, INK, 0.3), 0.05, GRAINS.bricks)
  paintWalls(ctx, ground, WALL, palette.wall, palette.shadow, snap)
  if (palette.grain) engrave(ctx, ground, WALL, mixed(palette.wall, INK, 0.16), 0.06, palette.grain)
  paintWalls(ctx, ground, BONES, palette.bones, palette.shadow, snap)
  engrave(ctx, ground, BONES, mixed(palette.bones, INK, 0.5), 0.13, CROSSBONES)
}

/** Paints all that stands still, on a canvas sized to hold it. Returns the context, with the floor's corner as origin. */
export function paintBoard(
  canvas: HTMLCanvasElement,
  ground: Ground,
  palette: Palette,
  fit: Fit,
  paintOnFloor?: Painter,
): Context2D {
  canvas.width = fit.width + 2 * fit.frame
  canvas.height = fit.height + 2 * fit.frame
  const ctx = contextOf(canvas, fit.cell, fit.frame, fit.frame)
  paintFrame(ctx, ground, palette, fit)
  ctx.save()
  ctx.beginPath()
  ctx.rect(0, 0, fit.width / fit.cell, fit.height / fit.cell)
  ctx.clip()
  paintGround(ctx, ground, palette, fit, paintOnFloor)
  ctx.restore()
  return ctx
}
