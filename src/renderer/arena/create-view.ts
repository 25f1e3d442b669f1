import type { Round } from '../../core/engine/state'
import { loadFont, type Art } from '../art/art'
import { roomIn, watchRoom } from '../art/room'
import { BoardCanvas } from './board-canvas'
import { createRenderer } from './renderer'
import { repertoireOf } from './repertoire'
import { RoundPicture } from './round-picture'
import type { ArenaOptions, ArenaView, Scene } from './view'

/** Text keeps the size that it has on a board of this many rows. */
const READABLE_ROWS = 36
const PREPARED_PER_FRAME = 2

export async function createArenaView(host: HTMLElement, firstOptions: ArenaOptions): Promise<ArenaView> {
  const [renderer] = await Promise.all([createRenderer(), loadFont()])
  const canvas = new BoardCanvas(renderer)
  host.append(canvas.element)
  let options = firstOptions
  let room = roomIn(host)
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
    canvas.begin(scene.round, options, room)
    const running = pictureOf(scene.round).draw(canvas, scene, options, Math.max(1, board.height / READABLE_ROWS))
    canvas.finish()
    if (scene.round.tick === 0) for (const art of unprepared.splice(0, PREPARED_PER_FRAME)) canvas.prepare(art)
    return running
  }

  function redraw(): void {
    if (lastScene) draw({ ...lastScene, elapsedMs: 0 })
  }

  // A crash of the GPU process empties the backdrop and the textures too. The room's watcher hears next, and redraws.
  const forget = (): void => canvas.forget()
  host.addEventListener('contextrestored', forget, { capture: true })
  const stopWatching = watchRoom(host, (...size) => {
    room = size
    redraw()
  })
  // Pixi listened first, so its own state is back by then.
  renderer.canvas.addEventListener('webglcontextrestored', redraw)

  return {
    show(events, round) {
      for (const event of events) pictureOf(round).show(event)
    },
    draw,
    configure(next) {
      options = next
      redraw()
    },
    destroy() {
      if (destroyed) return
      destroyed = true
      host.removeEventListener('contextrestored', forget, { capture: true })
      stopWatching()
      canvas.destroy()
    },
  }
}
