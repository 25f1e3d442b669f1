import './medals.css'
import type { JSX } from 'preact'
import { MEDALS, type Medal, type Terms } from '../../../core/challenge/medals'
import { text } from '../../services/settings'
import { formatMark } from './words'

/** Its place is also on it in Roman numerals, for those who cannot tell the metals apart. */
export function MedalIcon({ medal }: { medal: Medal }): JSX.Element {
  const bars = MEDALS.length - MEDALS.indexOf(medal)
  return (
    <svg
      class="medal"
      data-medal={medal}
      viewBox="0 0 24 24"
      role="img"
      aria-label={text.value.challenges.medals[medal]}
    >
      <path class="ribbon" d="M4 0h6l2 4 2-4h6l-5 9H9z" />
      <circle cx="12" cy="14.5" r="8.5" />
      {MEDALS.slice(0, bars).map((each, index) => (
        <path key={each} class="bar" d={`M${12 + (index - (bars - 1) / 2) * 3.6} 11.2v6.6`} />
      ))}
    </svg>
  )
}

/** What each medal asks for, from gold down. Those that are not `lit` are faded. */
export function MedalMarks({ terms, lit = () => true }: { terms: Terms; lit?(medal: Medal): boolean }): JSX.Element {
  return (
    <ul class="medal-marks">
      {MEDALS.toReversed().map((medal) => {
        const mark = formatMark(terms, medal)
        return (
          mark && (
            <li key={medal} data-lit={lit(medal)}>
              <MedalIcon medal={medal} /> {mark}
            </li>
          )
        )
      })}
    </ul>
  )
}
