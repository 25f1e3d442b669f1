import type { JSX } from 'preact'
import { SEAT_LOOKS } from '../renderer/art/seat-looks'

export function Mark({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class="mark" viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={SEAT_LOOKS[seat].mark} />
    </svg>
  )
}
