import { arenaDigest, rulesDigest } from '../../../core/stats/digests'
import { namesakeOf } from '../../../core/stats/records'
import type { GameEntry } from '../../../core/stored/history'
import { library, titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { formatDate } from '../../services/words'

/** Whether the mode's file, or the arena that was played on, now means something else. */
function isOutdated({ modeId, table }: GameEntry): boolean {
  const mode = library.value?.modes.find(({ id }) => id === modeId)?.mode
  if (!mode || !table) return false
  const arenas = [...mode.arenas, ...(library.value?.arenas ?? [])]
  const arena = arenas.find(({ id }) => id === table.arenaId)
  return rulesDigest(mode.rules) !== table.rules || !arena || arenaDigest(arena) !== table.arena
}

/** A table's name, and what sets it apart from others of its mode. */
export function tableTitle(modes: GameEntry[]): { name: string; traits: string } {
  const game = namesakeOf(modes, (modeId) => library.value?.modes.some(({ id }) => id === modeId) ?? false)
  const { tables: words, gameOfTheDay } = text.value.records
  const { mode, day, speed, table } = game
  const arena = library.value?.arenas.find(({ id }) => id === table?.arenaId)
  const traits = [
    day && formatDate(`${day}T12:00`),
    arena ? titleOf(arena).name : table?.arenaId,
    speed !== 100 && words.speed(speed),
    table && table.pace !== 100 && words.pace(table.pace),
    isOutdated(game) && words.earlierRules,
  ]
  return { name: day ? gameOfTheDay : titleOf(mode).name, traits: traits.filter(Boolean).join(' · ') }
}
