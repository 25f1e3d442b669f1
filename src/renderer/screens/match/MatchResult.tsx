import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { hasOneSide } from '../../../core/engine/match/outcome'
import { personIdOf } from '../../../core/people/person'
import { awardsOf } from '../../../core/stats/awards'
import type { LiveMatch } from '../../play/live-match'
import type { MatchResult as Result } from '../../play/match-host'
import { signatureFor } from '../../services/people'
import { text } from '../../services/settings'
import { formatClock, nameOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { RestartHint, restartKeyOf } from '../../widgets/restart-key'
import { lobbySeats, nameSeat } from '../../couch/lobby-state'
import { ModePicker } from '../lobby/ModePicker'
import { Placing } from './Record'
import { ResultDialog, RoundClip, RoundStory } from './ResultDialog'
import { SizeChart } from './SizeChart'
import { Standings } from './Standings'
import { verdictOf } from './verdict'

interface MatchResultProps {
  live: LiveMatch
  result: Result
  onRematch(): Promise<void>
  /** Plays the mode that has just been picked. Only for a match from the lobby. */
  onAnotherMode?(): void
  onWatch(): Promise<void>
  onLeave(): void
}

function Awards({ live }: { live: LiveMatch }): JSX.Element {
  const { awards } = text.value.game
  return (
    <ul class="awards">
      {awardsOf(live.recording.chronicle).map(({ name, seat, amount }) => (
        <li key={name} style={seatStyle(seat)}>
          <b>
            <SeatMark seat={seat} /> {awards[name].title}
          </b>
          <span class="dim">
            {text.value.rules.detailed({
              phrase: nameOf(live.saver.details.players, seat),
              detail: awards[name].deed({ amount }),
            })}
          </span>
        </li>
      ))}
    </ul>
  )
}

function SoloFigures({ live }: { live: LiveMatch }): JSX.Element {
  const words = text.value.match
  const { seconds, seats } = live.hud.value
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

export function MatchResult({
  live,
  result,
  onRematch,
  onAnotherMode,
  onWatch,
  onLeave,
}: MatchResultProps): JSX.Element {
  const { match: words, screens, records } = text.value
  const { players } = live.saver.details
  const { winners } = result
  const [charting, setCharting] = useState(false)
  const [picking, setPicking] = useState(false)
  const oneSide = hasOneSide(live.match.round)
  const solo = players.length === 1

  const names = winners.map((seat) => nameOf(players, seat))
  const heading = !oneSide ? words.takesMatch({ names }) : names.length > 0 ? words.wellDone : words.gameOver
  const onName = (name: string): void => {
    const seat = lobbySeats.value.findIndex((each) => each.person === personIdOf(players[0]) && !each.name) + 1
    if (seat > 0) nameSeat(seat, name)
    void live.saver.rename(signatureFor(name, seat || players[0].seat))
  }
  const closeChart = (
    <Button cue="back" onClick={() => setCharting(false)}>
      {screens.close}
    </Button>
  )
  const actions = (
    <>
      <Button class="primary" data-autofocus onClick={onRematch}>
        {solo ? words.playAgain : words.rematch} <kbd>{text.value.game.keyNames.Enter}</kbd> {solo && <RestartHint />}
      </Button>
      {onAnotherMode && (
        <Button class="another-mode" onClick={() => setPicking(true)}>
          {words.anotherMode}
        </Button>
      )}
      <RoundClip live={live} />
      <Button onClick={onWatch}>{records.replays.watchReplay}</Button>
      <Button aria-haspopup="dialog" onClick={() => setCharting(true)}>
        {words.chart}
      </Button>
      <Button cue="back" onClick={onLeave}>
        {screens.back}
      </Button>
    </>
  )
  return (
    <ResultDialog
      heading={heading}
      winners={players.filter(({ seat }) => winners.includes(seat))}
      verdict={verdictOf(live)}
      input={{ key: solo ? restartKeyOf(onRematch) : undefined, back: onLeave, proceed: () => void onRematch() }}
      actions={actions}
    >
      <div class="match-summary">
        {oneSide && <RoundStory live={live} />}
        {solo ? (
          <SoloFigures live={live} />
        ) : (
          <Standings
            live={live}
            places={result.places}
            note={live.match.round.number > 1 ? words.lastRound : undefined}
          />
        )}
      </div>
      <Placing live={live} onName={onName} />
      <Awards live={live} />
      {picking && <ModePicker onClose={() => setPicking(false)} onPick={onAnotherMode} />}
      {charting && (
        <Dialog
          class="chart"
          heading={words.sizeOverTime}
          tools={closeChart}
          input={{ back: () => setCharting(false) }}
        >
          <SizeChart chronicle={live.recording.chronicle} />
        </Dialog>
      )}
    </ResultDialog>
  )
}
