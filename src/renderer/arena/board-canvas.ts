import { RendererType, type Renderer } from 'pixi.js'
import type { Board } from '../../core/engine/state/board'
import type { Round } from '../../core/engine/state/state'
import type { Art, Context2D } from '../art/art'
import { fitBoard, isOpen } from '../art/board'
import { nightCanvas, nightCellPx, paintNight, type Pool } from '../art/night'
import { lookIn } from '../art/round-looks'
import type { Brush, Ink, Stamp } from './brush'
import { canvasLayers } from './canvas-layers'
import { Floor } from './floor'
import { inkOn } from './ink'
import { stretched, type Layers } from './layers'
import { Textures } from './textures'
import type { ArenaOptions } from './view'
import { webGlLayers } from './webgl-layers'

/** Each "+12" is a texture of its own and there is no end to them, so all textures are dropped beyond this many. */
const MOST_TEXTURES = 600
/** The share of the floor's light that shows in the dark. */
const MOONLIGHT = 0.36

/** One canvas pixel goes to each pixel of the screen. */
const css = (pixels: number): string => `${pixels / devicePixelRatio}px`

/**
 * The board on the page. A plain canvas holds all that stands still, frame included. Pixi's canvas lies over its floor
 * alone, so that its border cuts off whatever wraps round an edge.
 */
export class BoardCanvas implements Brush {
  readonly element = document.createElement('div')
  /** The floor's box, which holds every layer. */
  private readonly stack = document.createElement('div')
  private readonly backdrop = document.createElement('canvas')
  private readonly textures = new Textures()
  private readonly layers: Layers
  private layout:
    | { looks: string; board: Board; floor: Floor; corner: [left: number, top: number]; night?: HTMLCanvasElement }
    | undefined

  readonly under: Stamp
  readonly ink: Ink
  readonly over: Stamp

  constructor(private readonly renderer: Renderer) {
    Object.assign(this.element.style, { position: 'relative', width: '100%', height: '100%', contain: 'strict' })
    this.stack.style.position = this.backdrop.style.position = 'absolute'
    this.element.ariaHidden = 'true'
    this.element.dataset.renderer = renderer.name
    this.element.append(this.stack)
    this.stack.append(this.backdrop, stretched(renderer.canvas))
    this.layers = (renderer.type === RendererType.CANVAS ? canvasLayers : webGlLayers)(renderer, this.textures)
    this.under = this.layers.under
    this.ink = inkOn(this.layers, this.textures)
    this.over = this.layers.over
  }

  get cellPx(): number {
    return this.textures.cellPx
  }

  /** Starts a frame, in a room of this many device pixels. */
  begin(round: Round, options: ArenaOptions, room: [width: number, height: number]): void {
    const { board } = round
    const worn = round.seats.map(({ seat }) => lookIn(round, seat).key)
    const looks = `${room} ${devicePixelRatio} ${options.theme} ${options.language} ${worn} ${isOpen(board)}`
    if (this.layout?.looks === looks && this.layout.board === board) this.layout.floor.follow(round)
    else this.layout = { looks, board, ...this.layOut(round, options, room) }
    const { floor } = this.layout
    this.layers.begin(floor)
    if (floor.fit.cell !== this.cellPx || this.textures.count > MOST_TEXTURES) this.textures.clear()
    this.textures.cellPx = floor.fit.cell
  }

  /** The next frame paints everything afresh. */
  forget(): void {
    this.layout = undefined
    this.textures.cellPx = 0
  }

  /** Paints an art ahead of its first use. */
  prepare(art: Art): void {
    this.textures.of(art)
  }

  lay(tiles: readonly (Art | undefined)[]): void {
    this.layout!.floor.lay(tiles)
  }

  darken(pools: readonly Pool[], depth: number): void {
    const layout = this.layout!
    const grain = Math.max(1, Math.round(this.cellPx / nightCellPx(layout.board)))
    const canvas = (layout.night ??= nightCanvas(layout.board, this.cellPx / grain))
    paintNight(canvas, this.cellPx / grain, pools, depth)
    this.layers.darken({ canvas, grain, pools, depth, moonlight: MOONLIGHT * depth })
  }

  /** Shakes the board by whole pixels, which are cheap to composite. */
  jolt(right: number, down: number): void {
    this.stack.style.translate = [right, down].map((cells) => css(Math.round(cells * this.cellPx))).join(' ')
  }

  finish(resolution: number): void {
    this.layers.finish(resolution)
  }

  /** Paints the last frame with its room's corner here, and without its shake. */
  copyTo(ctx: Context2D, left: number, top: number): void {
    const { corner, floor } = this.layout!
    const [x, y] = [left + corner[0], top + corner[1]]
    ctx.drawImage(this.backdrop, x - floor.fit.frame, y - floor.fit.frame)
    ctx.drawImage(this.renderer.canvas, x, y)
  }

  destroy(): void {
    this.layers.destroy()
    this.textures.clear()
    const { canvas } = this.renderer
    this.renderer.destroy()
    // The canvases' pixels would otherwise wait for the garbage collector.
    canvas.width = this.backdrop.width = 0
    this.element.remove()
  }

  private layOut(
    round: Round,
    options: ArenaOptions,
    room: [number, number],
  ): { floor: Floor; corner: [number, number] } {
    const { backdrop, stack } = this
    const fit = fitBoard(round.board, ...room)
    const floor = new Floor(backdrop, round, options, fit)
    const [left, top] = [Math.round((room[0] - fit.width) / 2), Math.round((room[1] - fit.height) / 2)]
    place(stack, left, top, fit)
    place(backdrop, -fit.frame, -fit.frame, backdrop)
    this.jolt(0, 0)
    return { floor, corner: [left, top] }
  }
}

function place(element: HTMLElement, left: number, top: number, size: { width: number; height: number }): void {
  Object.assign(element.style, { left: css(left), top: css(top), width: css(size.width), height: css(size.height) })
}
