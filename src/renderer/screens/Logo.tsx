import type { JSX } from 'preact'
import { SEATS } from '../../core/seats'
import { GAME_NAME, LOGO_SNAKE } from '../art/logo'
import { seatStyle } from '../widgets/icons'

export function Logo(): JSX.Element {
  return (
    <h1 class="logo" aria-label={GAME_NAME}>
      {[...GAME_NAME].map((letter, index) => (
        <span key={index} style={seatStyle(SEATS[index % SEATS.length])} aria-hidden="true">
          {letter}
        </span>
      ))}
      <svg
        viewBox={`0 0 ${LOGO_SNAKE.width} ${LOGO_SNAKE.height}`}
        aria-hidden="true"
        fill="none"
        stroke-linecap="round"
      >
        {LOGO_SNAKE.strokes.map(({ path, color, width, dashes }, index) => (
          <path key={index} d={path} stroke={color} stroke-width={width} stroke-dasharray={dashes?.join(' ')} />
        ))}
      </svg>
    </h1>
  )
}
