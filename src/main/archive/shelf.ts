import { join } from 'node:path'
import type { ReplayReading } from '../../core/replay/file'
import type { Replay } from '../../core/replay/replay'
import type { Notify } from '../storage/store'
import { namesIn, reasonOf, removeIfPossible, sweepHalfWritten, writeAtomically } from '../storage/stored-file'
import { formatReplay, matchIdsOf, readReplayFile, replayFileName } from './replay-files'

/** The replays of matches that have ended. */
export class Shelf {
  readonly ids: Set<string>
  /** Those that the disk has refused so far. */
  private readonly unwritten = new Map<string, Replay>()

  constructor(
    private readonly folder: string,
    private readonly notify: Notify,
  ) {
    sweepHalfWritten(folder)
    this.ids = new Set(matchIdsOf(namesIn(folder)))
  }

  read(id: string): ReplayReading {
    const replay = this.unwritten.get(id)
    return replay ? { replay } : readReplayFile(this.pathOf(id))
  }

  /** Also tries again with any that the disk refused before. Tells whether all are on disk. */
  async put(replay: Replay): Promise<boolean> {
    const wasFailing = this.unwritten.size > 0
    this.ids.add(replay.details.id)
    this.unwritten.set(replay.details.id, replay)
    for (const [id, each] of this.unwritten) {
      try {
        await writeAtomically(this.pathOf(id), formatReplay(each))
        this.unwritten.delete(id)
      } catch (error) {
        if (!wasFailing) this.notify({ code: 'cannot-write', file: replayFileName(id), reason: reasonOf(error) })
        return false
      }
    }
    return true
  }

  async remove(id: string): Promise<void> {
    this.ids.delete(id)
    this.unwritten.delete(id)
    await removeIfPossible(this.pathOf(id))
  }

  private pathOf(id: string): string {
    return join(this.folder, replayFileName(id))
  }
}
