import './icons.css'
import type { CSSProperties, JSX } from 'preact'
import { GEARS, type Gear } from '../../core/engine/state/snake'
import { lookOf } from '../art/seat-looks'
import { wearerOf, type Shown } from '../services/cast'

/** Gives an element a snake's colour as `--seat`. */
export function seatStyle(seat: Shown): CSSProperties {
  return { '--seat': lookOf(wearerOf(seat)).color }
}

export function SeatMark({ seat }: { seat: Shown }): JSX.Element {
  const { color, mark } = lookOf(wearerOf(seat))
  return (
    <svg class="icon seat-mark" viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={mark} fill={color} />
    </svg>
  )
}

const LINES = {
  turbo: 'M13.5 3 6 13.5h5.2L10.5 21 18 10.5h-5.2z',
  reverse: 'M18 20V10a5 5 0 0 0-10 0v9M4 15.5l4 4.5 4-4.5',
  heart: 'M12 20C2 13 3 5.5 8 5.5c2 0 3.3 1.2 4 2.5.7-1.3 2-2.5 4-2.5 5 0 6 7.5-4 14.5z',
  play: 'M7 4.5v15L19.5 12z',
  pause: 'M6.5 5h3v14h-3zM14.5 5h3v14h-3z',
  step: 'M6 6h1.5v12H6zM11.5 6v12l8-6z',
  jump: 'M3 7v10l7-5zM11 7v10l7-5zM19.5 6.5h1v11h-1z',
  star: 'M12 3.5l2.6 5.6 6.1.8-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.8z',
  crown: 'M4.5 18.5 3 7l5.5 4.5L12 4.5l3.5 7L21 7l-1.5 11.5z',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.5H10',
  redo: 'M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.2 5.2 0 0 0 0 10.5H14',
  globe:
    'M12 2.5a9.5 9.5 0 0 0 0 19 9.5 9.5 0 0 0 0-19c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19M3.2 8.7h17.6M3.2 15.3h17.6',
  pad: 'M7 7h10c3 0 4.5 7 4.5 9.5S18 19.5 16 16H8c-2 3.5-5.5 3-5.5.5S4 7 7 7z',
}

export function Icon({ name }: { name: keyof typeof LINES }): JSX.Element {
  return (
    <svg class={`icon line-icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={LINES[name]} />
    </svg>
  )
}

/** Five rising bars, with the gear's own lit. */
export function GearBars({ gear }: { gear: Gear }): JSX.Element {
  return (
    <span class="gear-bars" aria-hidden="true">
      {GEARS.map((each) => (
        <i key={each} data-lit={each === gear} />
      ))}
    </span>
  )
}

/** One dot for each round needed to win, or a figure where dots would not fit. */
export function WinPips({ won, needed, label }: { won: number; needed: number; label: string }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={label}>
      {needed > 5 ? `${won}/${needed}` : Array.from({ length: needed }, (_, index) => <i data-lit={index < won} />)}
    </span>
  )
}
