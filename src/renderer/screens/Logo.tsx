import type { JSX } from 'preact'
import { SEATS } from '../../core/seats'
import { seatStyle } from '../widgets/icons'

const NAME = 'Víboras'
const BODY = 'M12 26H70Q84 26 94 18T120 10H176Q192 10 202 18T228 26H282'

export function Logo(): JSX.Element {
  return (
    <h1 class="logo" aria-label={NAME}>
      {[...NAME].map((letter, index) => (
        <span key={index} style={seatStyle(SEATS[index % SEATS.length])} aria-hidden="true">
          {letter}
        </span>
      ))}
      <svg viewBox="0 0 320 42" aria-hidden="true" fill="none" stroke-linecap="round" style={seatStyle(1)}>
        <path d="M298 26h12m0 0 5-4m-5 4 5 4" stroke="#ff5468" stroke-width="2.2" />
        <path d={BODY} stroke="var(--seat)" stroke-width="16" />
        <path d={BODY} stroke="#b8890a" stroke-width="5" stroke-dasharray="0 20" />
        <ellipse cx="286" cy="26" rx="13" ry="11" fill="var(--seat)" />
        <path d="M288 21v0m0 10v0" stroke="#fff" stroke-width="9" />
        <path d="M290 21v0m0 10v0" stroke="#0b1020" stroke-width="4.5" />
      </svg>
    </h1>
  )
}
