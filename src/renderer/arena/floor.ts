import { BONES, cellAt, pointOf, RING, type Cell } from '../../core/arena/grid'
import type { Area } from '../../core/engine/state/pieces'
import type { Round } from '../../core/engine/state/state'
import { zoneLabelsOf } from '../../core/text/labels'
import { contextOf, type Art, type Context2D } from '../art/art'
import { paintBoard, paintGround, type Fit } from '../art/board'
import { paletteOf } from '../art/themes'
import { paintZones } from '../art/zones'
import type { Bar } from './layers'
import type { ArenaOptions } from './view'

/** Doors and placed walls come and go, so they are no part of the floor. */
const lasting = (terrain: number): number => (terrain === RING || terrain === BONES ? terrain : 0)

/** All that stands still on one board, at one size. After the first painting, only the cells that change are painted. */
export class Floor {
  /** A copy of the backdrop's floor with the tiles in it, from when the first is laid. */
  tiled: HTMLCanvasElement | undefined
  /** Where the picture has changed since this was last emptied. */
  readonly changes: Bar[] = []
  private laid: readonly (Art | undefined)[] = []
  private readonly walls: Uint8Array
  private zones: { areas: readonly Area[]; label: string }[]

  constructor(
    private readonly backdrop: HTMLCanvasElement,
    private round: Round,
    private readonly options: ArenaOptions,
    readonly fit: Fit,
  ) {
    this.walls = Uint8Array.from(round.board.terrain, lasting)
    this.zones = this.zonesNow()
    paintBoard(backdrop, round.board, paletteOf(options.theme, round.arena), fit, this.paintZones)
  }

  /** The canvas that shows the floor, and how many pixels of frame it has round that. */
  get picture(): [canvas: HTMLCanvasElement, inset: number] {
    return this.tiled ? [this.tiled, 0] : [this.backdrop, this.fit.frame]
  }

  /** Paints the walls that have come, and the zones that have moved or changed their words. */
  follow(round: Round): void {
    this.round = round
    const cells = new Set([...this.newWalls(), ...this.changedZones()])
    if (cells.size === 0) return
    const { backdrop, fit } = this
    const ctx = contextOf(backdrop, 1, fit.frame, fit.frame)
    ctx.save()
    ctx.beginPath()
    for (const [left, top, right, bottom] of [...cells].map(this.barOf)) ctx.rect(left, top, right - left, bottom - top)
    ctx.clip()
    ctx.scale(fit.cell, fit.cell)
    paintGround(ctx, round.board, paletteOf(this.options.theme, round.arena), fit, this.paintZones)
    ctx.restore()
    for (const cell of cells) this.renew(cell)
  }

  lay(tiles: readonly (Art | undefined)[]): void {
    const { laid, fit } = this
    if (tiles === laid) return
    this.laid = tiles
    if (!this.tiled) {
      this.tiled = Object.assign(document.createElement('canvas'), { width: fit.width, height: fit.height })
      this.tiled.getContext('2d', { alpha: false })!.drawImage(this.backdrop, -fit.frame, -fit.frame)
    }
    tiles.forEach((tile, cell) => tile?.key !== laid[cell]?.key && this.renew(cell))
  }

  private readonly paintZones = (ctx: Context2D): void => paintZones(ctx, this.round, this.options.language)

  private readonly barOf = (cell: Cell): Bar => {
    const [x, y] = pointOf(this.round.board, cell)
    return [x, y, x + 1, y + 1].map((edge) => Math.round(edge * this.fit.cell)) as Bar
  }

  private zonesNow(): Floor['zones'] {
    const labels = zoneLabelsOf(this.round, this.options.language)
    return this.round.zones.map(({ areas }, index) => ({ areas, label: labels[index] }))
  }

  /** A wall shades its neighbours, and squares their corners. */
  private newWalls(): Cell[] {
    const { terrain } = this.round.board
    const cells: Cell[] = []
    for (let cell = 0; cell < terrain.length; cell++) {
      if (this.walls[cell] !== lasting(terrain[cell])) cells.push(...this.around(cell))
      this.walls[cell] = lasting(terrain[cell])
    }
    return cells
  }

  /** An emblem or its label may reach a little past its area. */
  private changedZones(): Cell[] {
    const before = this.zones
    this.zones = this.zonesNow()
    return this.zones.flatMap(({ areas, label }, index) => {
      if (areas === before[index].areas && label === before[index].label) return []
      return [...before[index].areas, ...areas].flatMap(({ cells }) => cells.flatMap((cell) => this.around(cell)))
    })
  }

  private around(cell: Cell): Cell[] {
    const { board } = this.round
    const [x, y] = pointOf(board, cell)
    const near = (at: number, count: number): number[] => [Math.max(0, at - 1), at, Math.min(count - 1, at + 1)]
    return near(x, board.width).flatMap((column) => near(y, board.height).map((row) => cellAt(board, column, row)))
  }

  private renew(cell: Cell): void {
    const bar = this.barOf(cell)
    this.changes.push(bar)
    if (!this.tiled) return
    const [[left, top, right, bottom], { cell: px, frame }] = [bar, this.fit]
    const [x, y] = pointOf(this.round.board, cell)
    const ctx = contextOf(this.tiled, 1, 0, 0)
    ctx.save()
    ctx.beginPath()
    ctx.rect(left, top, right - left, bottom - top)
    ctx.clip()
    ctx.drawImage(this.backdrop, -frame, -frame)
    this.laid[cell]?.paint(contextOf(this.tiled, px, (x + 0.5) * px, (y + 0.5) * px))
    ctx.restore()
  }
}
