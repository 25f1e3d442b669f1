import { readFileSync, statSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { parseReplay, REPLAY_FORMAT, type ReplayReading } from '../../core/replay/file'
import type { Replay } from '../../core/replay/replay'
import { matchId } from '../../core/replay/schema'
import { formatStoredFile, namesIn, reasonOf, sweepHalfWritten } from '../storage/stored-file'

const EXTENSION = '.viboras'

export function replayFileName(id: string): string {
  return id + EXTENSION
}

/** The matches that have a file in a folder, once what a crash left half written is cleared away. */
export function matchIdsIn(folder: string): string[] {
  sweepHalfWritten(folder)
  return namesIn(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length))
    .filter((id) => matchId.safeParse(id).success)
}

export function formatReplay(replay: Replay): string {
  return formatStoredFile(replay, REPLAY_FORMAT)
}

/** Never throws, and changes nothing on the disk. */
export function readReplayFile(path: string): ReplayReading {
  try {
    const stats = statSync(path)
    // A pipe or a device has no size, and reading one might never end.
    if (!stats.isFile()) return { fault: { code: 'not-a-replay' } }
    if (stats.size > REPLAY_FORMAT.maxBytes) return { fault: { code: 'too-big' } }
    return parseReplay(legacyHookDecode(readFileSync(path)))
  } catch (error) {
    return { fault: { code: 'unreadable', reason: reasonOf(error) } }
  }
}
