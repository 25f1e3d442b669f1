import { kindOf, MODE_KINDS } from '../../../core/lobby/mode-kind'
import { DEFAULT_MODE_ID, type ModeEntry } from '../../../core/rules/library'
import { library, titleOf } from '../../services/library'

export const MODE_GROUPS = ['player', ...MODE_KINDS] as const

export function groupOf({ origin, mode }: ModeEntry): (typeof MODE_GROUPS)[number] {
  return origin === 'bundled' && mode ? kindOf(mode.rules) : 'player'
}

export function modeName({ mode, fileName }: ModeEntry): string {
  return mode ? titleOf(mode.rules).name : fileName
}

/** By group and then by name, with the default first in its group and VIBORAS.bat's examples last. */
export function orderedModes(): ModeEntry[] {
  const rank = (entry: ModeEntry): number =>
    MODE_GROUPS.indexOf(groupOf(entry)) * 3 +
    (entry.id === DEFAULT_MODE_ID ? 0 : /^bundled.*txt$/.test(entry.id) ? 2 : 1)
  return (library.value?.modes ?? [])
    .map((entry) => ({ entry, rank: rank(entry), name: modeName(entry) }))
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
    .map(({ entry }) => entry)
}
