import type { Round } from '../../core/engine/state'
import { loadFont, type Art } from '../art/art'
import { roomIn, watchRoom } from '../art/room'
import { createRenderer } from './renderer'
import { repertoireOf } from './repertoire'
import { Spectacle } from './spectacle'
import { Stage } from './stage'
import type { ArenaOptions, ArenaView, Scene } from './view'

/** Text keeps the size that it has on a board of this many rows. */
const READABLE_ROWS = 36
const PREPARED_PER_FRAME = 2

export async function createArenaView(host: HTMLElement, firstOptions: ArenaOptions): Promise<ArenaView> {
  const [renderer] = await Promise.all([createRenderer(), loadFont()])
  const stage = new Stage(renderer)
  host.append(stage.element)
  let options = firstOptions
  let room = roomIn(host)
  let spectacle: Spectacle | undefined
  let lastScene: Scene | undefined
  let unprepared: Art[] = []
  let destroyed = false

  function spectacleOf(round: Round): Spectacle {
    if (spectacle?.round === round) return spectacle
    unprepared = repertoireOf(round, options)
    return (spectacle = new Spectacle(round))
  }

  function draw(scene: Scene): boolean {
    if (destroyed) return false
    lastScene = scene
    const { board } = scene.round
    stage.begin(board, options.theme, room)
    const running = spectacleOf(scene.round).draw(stage, scene, options, Math.max(1, board.height / READABLE_ROWS))
    stage.finish()
    if (scene.round.tick === 0) for (const art of unprepared.splice(0, PREPARED_PER_FRAME)) stage.prepare(art)
    return running
  }

  function redraw(): void {
    if (lastScene) draw({ ...lastScene, elapsedMs: 0 })
  }

  const stopWatching = watchRoom(host, (...size) => {
    room = size
    redraw()
  })
  // Pixi listened first, so its own state is back by then.
  renderer.canvas.addEventListener('webglcontextrestored', redraw)

  return {
    show(events, round) {
      for (const event of events) spectacleOf(round).show(event)
    },
    draw,
    configure(next) {
      options = next
      redraw()
    },
    destroy() {
      if (destroyed) return
      destroyed = true
      stopWatching()
      stage.destroy()
    },
  }
}
