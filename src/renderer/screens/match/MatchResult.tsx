import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { matchWinners } from '../../../core/engine/match'
import { hasOneSide } from '../../../core/engine/outcome'
import { awardsOf } from '../../../core/stats/awards'
import type { Keeper } from '../../play/keeper'
import type { Session } from '../../play/session'
import { watchReplay } from '../../services/archive'
import type { Route } from '../../services/navigator'
import { settings, text } from '../../services/settings'
import { sound } from '../../services/sound'
import { formatClock, nameOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { changeSeat } from '../lobby/lobby-state'
import { Placing } from './Record'
import { ResultDialog, RoundStory, Standings } from './ResultDialog'
import { SizeChart } from './SizeChart'

interface MatchResultProps {
  session: Session
  keeper: Keeper
  /** Where the match's replay leads back to. */
  exit: Route
  onRematch(): void
  onLeave(): void
}

function Awards({ session }: { session: Session }): JSX.Element {
  const { awards } = text.value.game
  return (
    <ul class="awards">
      {awardsOf(session.recording.chronicle).map(({ name, seat, amount }) => (
        <li key={name} style={seatStyle(seat)}>
          <b>
            <SeatMark seat={seat} /> {awards[name].title}
          </b>
          <span class="dim">{`${nameOf(session.plan.details.players, seat)}: ${awards[name].deed(amount)}`}</span>
        </li>
      ))}
    </ul>
  )
}

function SoloFigures({ session }: { session: Session }): JSX.Element {
  const words = text.value.match
  const { seconds, seats } = session.hud.value
  const figures = { score: seats[0].score, size: seats[0].size, time: formatClock(seconds) }
  return (
    <dl class="solo-figures">
      {(['score', 'size', 'time'] as const).map((key) => (
        <div key={key}>
          <dt class="dim">{words[key]}</dt>
          <dd>{figures[key]}</dd>
        </div>
      ))}
    </dl>
  )
}

export function MatchResult({ session, keeper, exit, onRematch, onLeave }: MatchResultProps): JSX.Element {
  const { match: words, screens, records } = text.value
  const { players } = session.plan.details
  const winners = matchWinners(session.match) ?? []
  const oneSide = hasOneSide(session.match.round)
  const solo = players.length === 1
  useEffect(() => (winners.length > 0 ? sound.cue('match-won', winners[0]) : undefined), [])

  const names = winners.map((seat) => nameOf(players, seat))
  const heading = !oneSide ? words.takesMatch(names) : names.length > 0 ? words.wellDone : words.gameOver
  const onKey = ({ key, code, repeat }: KeyboardEvent): boolean => {
    const again = solo && (code === 'KeyR' || key.toLowerCase() === 'r')
    if (again && !repeat) onRematch()
    return again
  }
  const onName = (name: string): void => {
    const [{ seat }] = players
    void keeper.rename(name)
    if (!settings.value.lobby.seats[seat - 1].name) changeSeat(seat, { name })
  }
  const actions = (
    <>
      <Button class="primary" data-autofocus onClick={onRematch}>
        {solo ? words.playAgain : words.rematch} <kbd>Enter</kbd> {solo && <kbd>R</kbd>}
      </Button>
      <Button onClick={() => void watchReplay(keeper.details.id, exit)}>{records.replays.watchReplay}</Button>
      <Button cue="back" onClick={onLeave}>
        {screens.back}
      </Button>
    </>
  )
  return (
    <ResultDialog session={session} heading={heading} winners={winners} onKey={onKey} actions={actions}>
      <div class="match-summary">
        <div>
          {oneSide && <RoundStory session={session} />}
          {solo ? (
            <SoloFigures session={session} />
          ) : (
            <Standings session={session} note={session.match.round.number > 1 ? words.lastRound : undefined} />
          )}
        </div>
        <SizeChart chronicle={session.recording.chronicle} />
      </div>
      <Placing session={session} keeper={keeper} onName={onName} />
      <Awards session={session} />
    </ResultDialog>
  )
}
