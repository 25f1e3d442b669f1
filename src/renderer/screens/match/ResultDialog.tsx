import './results.css'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { sumBy } from '../../../core/collections'
import { roundsWon } from '../../../core/engine/match'
import { hasOneSide } from '../../../core/engine/outcome'
import { seatRank, seatState } from '../../../core/engine/standing'
import type { InputHandler } from '../../input/handlers'
import type { Session } from '../../play/session'
import { text } from '../../services/settings'
import { crashSentence, nameOf } from '../../services/words'
import { Dialog } from '../../widgets/Dialog'
import { SeatMark, seatStyle, WinPips } from '../../widgets/icons'

/** People are still hammering their keys when a round ends. */
const DEAF_MS = 1000
const MOST_CRASHES_TOLD = 4

interface ResultDialogProps {
  session: Session
  heading: string
  winners: number[]
  onKey?: InputHandler['key']
  /** Buttons; the first has the focus. */
  actions: ComponentChildren
  children: ComponentChildren
}

export function ResultDialog({ session, heading, winners, onKey, actions, children }: ResultDialogProps): JSX.Element {
  const [deaf, setDeaf] = useState(true)
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS)
    return () => clearTimeout(timer)
  }, [])
  const title = (
    <span class="result-title" style={winners.length === 1 ? seatStyle(winners[0]) : undefined}>
      {winners.map((seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
      <span>{heading}</span>
    </span>
  )
  return (
    <Dialog class="result" heading={title} input={{ key: onKey, deaf: () => deaf, back: () => session.pause() }}>
      {children}
      <div class="actions" data-ready={!deaf}>
        {actions}
      </div>
    </Dialog>
  )
}

/** The seats by rounds won, each with its figure in the last round, and what those add up to for a team. */
export function Standings({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { match: words, game } = text.value
  const { match, plan } = session
  const { wins, rank_by } = match.setup.rules.round
  const rows = match.setup.seats.map(({ seat, team }) => {
    const state = seatState(match.round, seat)
    return { seat, team, won: roundsWon(match, seat), figure: state ? seatRank(match.round, state) : 0 }
  })
  const teams = [...new Set(rows.flatMap(({ team }) => team || []))].sort()
  const totals = teams.map(
    (each) => `${game.team(each)}: ${sumBy(rows, ({ team, figure }) => (team === each ? figure : 0))}`,
  )
  const footnote = [...(note ? [note] : []), ...totals].join(' · ')
  return (
    <ol class="standings">
      {rows
        .sort((a, b) => b.won - a.won || b.figure - a.figure)
        .map(({ seat, won, figure }) => (
          <li key={seat} style={seatStyle(seat)}>
            <SeatMark seat={seat} />
            <b class="shortened">{nameOf(plan.details.players, seat)}</b>
            <small class="dim">{`${words[rank_by]} ${figure}`}</small>
            {!hasOneSide(match.round) && <WinPips won={won} needed={wins} label={words.roundsWon(won, wins)} />}
          </li>
        ))}
      {footnote && <li class="footnote dim">{footnote}</li>}
    </ol>
  )
}

/** Why the round ended, and who crashed into what. */
export function RoundStory({ session }: { session: Session }): JSX.Element {
  const words = text.value.match
  const { outcome, number } = session.match.round
  const { crashes } = session.recording.chronicle.rounds[number - 1]
  const untold = crashes.length - MOST_CRASHES_TOLD
  const reason = outcome && words.reasons[outcome.reason]
  return (
    <ul class="round-story">
      {untold > 0 && <li class="dim">{words.earlierCrashes(untold)}</li>}
      {crashes.slice(-MOST_CRASHES_TOLD).map((crash, index) => (
        <li key={index}>
          <SeatMark seat={crash.seat} /> {crashSentence(session.plan.details.players, crash)}
        </li>
      ))}
      {reason && <li>{reason}</li>}
    </ul>
  )
}
