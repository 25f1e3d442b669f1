import './seat-keys.css'
import type { JSX } from 'preact'
import { KEY_ROLES } from '../../core/lobby/rebind'
import type { KeyRole } from '../../core/stored/settings'
import { isHeld } from '../input/held'
import { keyLabel } from '../input/key-labels'
import { padOf } from '../input/pad-seats'
import { settings } from '../services/settings'

const PAD_LABELS: Record<KeyRole, string> = { up: '↑', left: '←', down: '↓', right: '→', gearUp: 'RB', gearDown: 'LB' }

/** A seat's keys as they lie, each lit while it is down. */
export function SeatKeys({ seat }: { seat: number }): JSX.Element {
  const keys = settings.value.keys[seat - 1]
  const labelOf = (role: KeyRole): string | undefined =>
    padOf(seat) ? PAD_LABELS[role] : keys[role] && keyLabel(keys[role])
  return (
    <span class="seat-keys">
      {KEY_ROLES.filter(labelOf).map((role) => (
        <kbd key={role} data-role={role} data-lit={isHeld(seat, role)} data-long={(labelOf(role)?.length ?? 0) > 1}>
          {labelOf(role)}
        </kbd>
      ))}
    </span>
  )
}
