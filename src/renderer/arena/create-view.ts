import type { Renderer } from 'pixi.js'
import type { Round } from '../../core/engine/state/state'
import { loadFont, type Art, type Context2D } from '../art/art'
import { roomIn, watchRoom } from '../art/room'
import { dressRound } from '../art/round-looks'
import { BoardCanvas } from './board-canvas'
import { createRenderer } from './renderer'
import { repertoireOf } from './repertoire'
import { Resolution } from './resolution'
import { RoundPicture } from './round-picture'
import type { ArenaOptions, ArenaView, Scene } from './view'

/** Text keeps the size that it has on a board of this many rows. */
const READABLE_ROWS = 36
const PREPARED_PER_FRAME = 2

/** In device pixels. */
type Room = [width: number, height: number]

interface BoardView extends ArenaView {
  canvas: BoardCanvas
  /** Draws the last scene again, in another room if one is given. */
  redraw(room?: Room): void
}

/** An arena drawn off the page, for a clip. */
export interface UnseenView extends ArenaView {
  /** Paints the last frame with its corner here. The board's shake is left out, because video compresses it badly. */
  copyTo(ctx: Context2D, left: number, top: number): void
}

function viewOn(renderer: Renderer, room: Room, options: ArenaOptions): BoardView {
  const canvas = new BoardCanvas(renderer)
  const resolution = new Resolution()
  let picture: RoundPicture | undefined
  let lastScene: Scene | undefined
  let unprepared: Art[] = []
  let destroyed = false

  function pictureOf(round: Round): RoundPicture {
    if (picture?.round === round) return picture
    unprepared = repertoireOf(round, options)
    return (picture = new RoundPicture(round))
  }

  function draw(scene: Scene): boolean {
    if (destroyed) return false
    lastScene = scene
    const { board } = scene.round
    dressRound(scene.round, scene.hats)
    canvas.begin(scene.round, options, room)
    const running = pictureOf(scene.round).draw(canvas, scene, options, Math.max(1, board.height / READABLE_ROWS))
    canvas.finish(resolution.share)
    if (scene.round.tick === 0) for (const art of unprepared.splice(0, PREPARED_PER_FRAME)) canvas.prepare(art)
    return running
  }

  function redraw(newRoom = room): void {
    room = newRoom
    if (lastScene) draw({ ...lastScene, elapsedMs: 0 })
  }

  return {
    canvas,
    redraw,
    show(events, round, hats) {
      dressRound(round, hats)
      for (const event of events) pictureOf(round).show(event)
    },
    draw,
    pace: (frameMs) => resolution.count(frameMs),
    configure(next) {
      options = next
      redraw()
    },
    destroy() {
      if (!destroyed) canvas.destroy()
      destroyed = true
    },
  }
}

export async function createArenaView(host: HTMLElement, options: ArenaOptions): Promise<ArenaView> {
  const [renderer] = await Promise.all([createRenderer(), loadFont()])
  const { canvas, redraw, ...view } = viewOn(renderer, roomIn(host), options)
  host.append(canvas.element)

  // A crash of the GPU process empties the backdrop and the textures too. The room's watcher hears next, and redraws.
  const forget = (): void => canvas.forget()
  host.addEventListener('contextrestored', forget, { capture: true })
  const stopWatching = watchRoom(host, (...room) => redraw(room))
  // Pixi listened first, so its own state is back by then.
  renderer.canvas.addEventListener('webglcontextrestored', () => redraw())

  return {
    ...view,
    destroy() {
      host.removeEventListener('contextrestored', forget, { capture: true })
      stopWatching()
      view.destroy()
    },
  }
}

export async function createUnseenView(room: Room, options: ArenaOptions): Promise<UnseenView> {
  const [renderer] = await Promise.all([createRenderer('plain'), loadFont()])
  const view = viewOn(renderer, room, options)
  return { ...view, copyTo: (ctx, left, top) => view.canvas.copyTo(ctx, left, top) }
}
