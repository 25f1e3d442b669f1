import { TYPEFACES } from './fonts'
import { isolated } from '../../core/text/direction'

/** A 2D context scaled so that one unit is one cell. */
export type Context2D = CanvasRenderingContext2D

/** A small picture, painted around the origin. */
export interface Art {
  /** Equal keys paint equal pictures. */
  key: string
  /** In cells. */
  width: number
  height: number
  paint(ctx: Context2D): void
}

/** What a rule file's `look` names. It is about a cell across, and its outline alone tells it from the others. */
export interface Picture {
  /** The colour used unless the file gives another. */
  color: string
  /**
   * How the picture moves on a moving food. A picture that runs is drawn facing right, and turned the way that it goes.
   */
  gait?: 'runs' | 'flutters'
  paint: (ctx: Context2D, color: string) => void
}

export const TAU = Math.PI * 2
export const INK = '#0b1020'
export const PAPER = '#f6f8ff'
export const DANGER = '#ff4757'

/** Glyphs are laid out at this many pixels and scaled, because a font under one pixel is spaced badly. */
const FONT_PX = 100
const FONT = `600 ${FONT_PX}px ${TYPEFACES}`

/** A canvas does not repaint when a font arrives, so painting text waits for the Latin letters. A language's others come with it. */
export const loadFont = (): Promise<unknown> => document.fonts.load(FONT, 'aą')

export function squareArt(key: string, side: number, paint: Art['paint']): Art {
  return { key, width: side, height: side, paint }
}

/** Sizes the canvas to the art, with an even number of pixels each way so that its centre is on a pixel's edge. */
export function paintOn(canvas: HTMLCanvasElement, art: Art, cellPx: number): HTMLCanvasElement {
  canvas.width = 2 * Math.ceil((art.width * cellPx) / 2)
  canvas.height = 2 * Math.ceil((art.height * cellPx) / 2)
  art.paint(contextOf(canvas, cellPx, canvas.width / 2, canvas.height / 2))
  // A crash of the GPU process empties every canvas.
  canvas.oncontextrestored = () => paintOn(canvas, art, cellPx)
  return canvas
}

export function contextOf(canvas: HTMLCanvasElement, cellPx: number, originX: number, originY: number): Context2D {
  const ctx = canvas.getContext('2d')!
  ctx.setTransform(cellPx, 0, 0, cellPx, originX, originY)
  ctx.lineCap = ctx.lineJoin = 'round'
  return ctx
}

export function oval(
  ctx: Context2D,
  color: string,
  x: number,
  y: number,
  across: number,
  along = across,
  tilt = 0,
): void {
  ctx.fillStyle = color
  ctx.beginPath()
  ctx.ellipse(x, y, across, along, tilt, 0, TAU)
  ctx.fill()
}

/** Strokes a share of a circle, clockwise from twelve o'clock. */
export function hoop(ctx: Context2D, color: string, radius: number, width: number, share = 1): void {
  ctx.strokeStyle = color
  ctx.lineWidth = width
  ctx.beginPath()
  ctx.arc(0, 0, radius, -TAU / 4, TAU * (share - 1 / 4))
  ctx.stroke()
}

export function fill(ctx: Context2D, color: string, path: string | Path2D): void {
  ctx.fillStyle = color
  ctx.fill(new Path2D(path))
}

export function line(ctx: Context2D, color: string, width: number, path: string | Path2D): void {
  ctx.strokeStyle = color
  ctx.lineWidth = width
  ctx.stroke(new Path2D(path))
}

export function placed(ctx: Context2D, x: number, y: number, scale: number, paint: () => void): void {
  ctx.save()
  ctx.translate(x, y)
  ctx.scale(scale, scale)
  paint()
  ctx.restore()
}

/** Paints so many times around the origin. */
export function around(ctx: Context2D, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    paint(index)
    ctx.rotate(TAU / count)
  }
}

/** Paints the right half, and its mirror image. */
export function mirrored(ctx: Context2D, paint: () => void): void {
  for (let half = 0; half < 2; half++) {
    paint()
    ctx.scale(-1, 1)
  }
}

/** A broken hoop of so many arcs, which together cover `share` of the circle. */
export function arcs(ctx: Context2D, count: number, color: string, radius: number, width: number, share: number): void {
  around(ctx, count, () => hoop(ctx, color, radius, width, share / count))
}

export function roundedBox(x: number, y: number, width: number, height: number, corner: number): Path2D {
  const path = new Path2D()
  path.roundRect(x, y, width, height, corner)
  return path
}

export function glow(ctx: Context2D, color: string, radius: number, strength: number): void {
  const light = ctx.createRadialGradient(0, 0, radius * 0.3, 0, 0, radius)
  light.addColorStop(0, faded(color, strength))
  light.addColorStop(0.45, faded(color, strength * 0.35))
  light.addColorStop(1, faded(color, 0))
  ctx.fillStyle = light
  ctx.fillRect(-radius, -radius, radius * 2, radius * 2)
}

/** A text's width in ems. */
export function textWidth(ctx: Context2D, text: string): number {
  ctx.font = FONT
  return ctx.measureText(text).width / FONT_PX
}

/** The size, up to `most`, at which a text fits in `room`, and its width then. */
export function fitting(ctx: Context2D, text: string, most: number, room: number): { size: number; width: number } {
  const ems = textWidth(ctx, text)
  const size = ems > 0 ? Math.max(0, Math.min(most, room / ems)) : most
  return { size, width: size * ems }
}

const lettered = new WeakSet<HTMLCanvasElement>()

/** Whether anything has been written on a canvas. */
export const bearsText = (canvas: HTMLCanvasElement): boolean => lettered.has(canvas)

/** Writes text centred on the origin, going by the height of its capitals. */
export function write(ctx: Context2D, text: string, size: number, color: string, outline?: string): void {
  const shown = isolated(text)
  lettered.add(ctx.canvas)
  placed(ctx, 0, size * 0.35, size / FONT_PX, () => {
    ctx.font = FONT
    ctx.textAlign = 'center'
    ctx.strokeStyle = outline ?? color
    ctx.lineWidth = FONT_PX * (outline ? 0.26 : 0.03)
    ctx.strokeText(shown, 0, 0)
    ctx.fillStyle = color
    ctx.fillText(shown, 0, 0)
  })
}

export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer]
    return `${(Math.sin(angle) * radius).toFixed(3)} ${(-Math.cos(angle) * radius).toFixed(3)}`
  })
  return `M${corners.join('L')}Z`
}

const channelsOf = (color: string): number[] => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16))
const hex = (channel: number): string => Math.round(channel).toString(16).padStart(2, '0')

/** Blends two `#rrggbb` colours. */
export function mixed(color: string, other: string, share: number): string {
  const target = channelsOf(other)
  const channels = channelsOf(color).map((channel, index) => channel + (target[index] - channel) * share)
  return `#${channels.map(hex).join('')}`
}

/** Makes a colour darker and richer, as a painter shades: yellow turns to amber, not to olive. */
export function shaded(color: string, depth: number): string {
  return `#${channelsOf(color)
    .map((channel) => hex(255 * (channel / 255) ** (1 + 2 * depth) * (1 - depth)))
    .join('')}`
}

export const faded = (color: string, alpha: number): string => color + hex(alpha * 255)

export const GLEAM = faded(PAPER, 0.7)

export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color)
  return 0.3 * red + 0.59 * green + 0.11 * blue < 100
}

/** Lightens a dark colour enough to be seen on the floor. */
export const bright = (color: string): string => (isDark(color) ? mixed(color, PAPER, 0.35) : color)

/** The text colour that reads on this background, which a rule file may have chosen. */
export const inkOn = (color: string): string => (isDark(color) ? PAPER : INK)

/** A shape with a rim that parts it from any floor, and shade along its lower edge. */
export function paintSolid(ctx: Context2D, color: string, path: string): void {
  line(ctx, isDark(color) ? PAPER : INK, 0.1, path)
  fill(ctx, shaded(color, 0.2), path)
  ctx.save()
  ctx.clip(new Path2D(path))
  placed(ctx, -0.02, -0.08, 1, () => fill(ctx, color, path))
  ctx.restore()
}

/** An oval as an SVG path. It runs clockwise, so that it merges with other clockwise paths. */
export function ovalPath(x: number, y: number, across: number, along = across): string {
  const half = `A${across} ${along} 0 1 1`
  return `M${x - across} ${y}${half} ${x + across} ${y}${half} ${x - across} ${y}Z`
}
