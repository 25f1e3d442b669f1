import type { JSX } from 'preact'
import type { Arena } from '../../../core/arena/arena'
import type { Round } from '../../../core/engine/state'
import { glimpseOf } from '../../../core/lobby/glimpse'
import type { Mode } from '../../../core/rules/read'
import { atOnce } from '../../../core/work'
import { ArenaPicture } from '../../art/ArenaPicture'
import { settings, text } from '../../services/settings'

const glimpses = new WeakMap<Mode, Map<Arena | undefined, Round>>()

/** A moment of the mode's play, on its own arena or on this one. */
export function ModePicture({ mode, arena }: { mode: Mode; arena?: Arena }): JSX.Element {
  const known = glimpses.get(mode) ?? new Map<Arena | undefined, Round>()
  const round = known.get(arena) ?? atOnce(glimpseOf(mode, arena && [arena]))
  glimpses.set(mode, known.set(arena, round))
  return (
    <ArenaPicture
      arena={round.arena}
      round={round}
      theme={settings.value.theme}
      label={text.value.lobby.arenaPicture}
    />
  )
}
