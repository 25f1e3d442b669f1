import './seat-keys.css'
import type { JSX } from 'preact'
import { KEY_ROLES } from '../../core/lobby/rebind'
import { isHeld } from '../input/held'
import { controllerAt } from '../input/key-sets'

/** A seat's controls as they lie, each lit while it is down. */
export function SeatKeys({ seat }: { seat: number }): JSX.Element {
  const controller = controllerAt(seat)
  return (
    <span class="seat-keys">
      {KEY_ROLES.map((role) => {
        const label = controller.labelOf(role)
        return (
          label && (
            <kbd key={role} data-role={role} data-lit={isHeld(seat, role)} data-long={label.length > 1}>
              {label}
            </kbd>
          )
        )
      })}
    </span>
  )
}
