import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ReplayReading } from '../../core/replay/file'
import { resumeRecording } from '../../core/replay/recording'
import type { Replay } from '../../core/replay/replay'
import { entryOf } from '../../core/stats/game-entry'
import { expendable } from '../../core/stats/records'
import type { GameEntry } from '../../core/stored/history'
import type { Profile } from '../storage/profile'
import type { Notify } from '../storage/store'
import { History } from './history'
import { Saves } from './saves'
import { Shelf } from './shelf'

/**
 * Saved matches, replays and the history. A match that ends is written to its replay, then to the history, and only
 * then is its save removed; the next launch completes whatever a crash cut short.
 */
export class Archive {
  readonly saves: Saves
  private readonly shelf: Shelf
  private readonly history: History
  /** Undefined until the history is first needed, so that a long one does not hold up the launch. */
  private queue: Promise<unknown> | undefined

  constructor(profile: Profile, notify: Notify) {
    this.shelf = new Shelf(join(profile.folder, 'replays'), notify)
    this.saves = new Saves(profile, (id) => this.shelf.ids.has(id))
    this.history = new History(profile)
    profile.waitFor(this)
  }

  /** Oldest first. */
  games(): Promise<GameEntry[]> {
    return this.inTurn(() => this.history.games)
  }

  hasReplay(id: string): boolean {
    return this.shelf.ids.has(id)
  }

  /** Of a saved match or of one that has ended. */
  async read(id: string): Promise<ReplayReading> {
    const replay = this.saves.find(id)
    return replay ? { replay } : this.inTurn(() => this.shelf.read(id))
  }

  /**
   * A match has ended or was left. One that outgrew the limits of a file comes without a replay; one that never
   * began leaves nothing.
   */
  keep(game: GameEntry, replay?: Replay): Promise<void> {
    const save = this.saves.withdraw(game.id)
    return this.inTurn(async () => {
      if (game.ticks === 0) return save?.remove()
      const isShelved = replay !== undefined && (await this.shelf.put(replay))
      if ((await this.history.put(game)) || isShelved) await save?.remove()
      await this.prune()
    })
  }

  star(id: string, starred: boolean): Promise<void> {
    return this.inTurn(async () => {
      const game = this.history.find(id)
      if (game) await this.history.put({ ...game, starred })
    })
  }

  /** Names the player of a solo game, in its replay too. */
  rename(id: string, name: string): Promise<void> {
    return this.inTurn(async () => {
      const game = this.history.find(id)
      if (game?.seats.length !== 1) return
      await this.history.put({ ...game, seats: [{ ...game.seats[0], name }] })
      const { replay } = this.shelf.read(id)
      if (!replay) return
      const players = [{ ...replay.details.players[0], name }]
      await this.shelf.put({ ...replay, details: { ...replay.details, players } })
    })
  }

  async settled(): Promise<void> {
    await this.queue
  }

  private inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = (this.queue ?? this.load()).then(work)
    // The caller hears of a failure, and the next in line goes on.
    this.queue = result.catch(() => undefined)
    return result
  }

  private async load(): Promise<void> {
    await this.history.load()
    if (!this.history.isWhole) return
    const strays: GameEntry[] = []
    for (const id of this.shelf.ids) {
      if (this.history.find(id)) continue
      const { replay } = this.shelf.read(id)
      if (replay?.details.id === id) strays.push(entryOf(resumeRecording(replay), replay.details))
      await nextTurn()
    }
    strays.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt))
    await Promise.all(strays.map((game) => this.history.put(game)))
  }

  private async prune(): Promise<void> {
    for (const { id } of expendable(this.history.games)) if (this.hasReplay(id)) await this.shelf.remove(id)
  }
}
