import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isIn } from '../../../core/engine/standing'
import type { Player } from '../../../core/replay/players'
import { SKILLS, type Skill } from '../../../core/rules/schema'
import { planTakeOver } from '../../play/plan'
import type { Playback } from '../../play/playback'
import { go, type Route } from '../../services/navigator'
import { settings, text } from '../../services/settings'
import { nameOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { Choice } from '../../widgets/fields'
import { SeatMark } from '../../widgets/icons'

type Taker = Skill | 'person'

interface TakeOverProps {
  playback: Playback
  /** Where the match leads back to. */
  exit: Route
  onClose(): void
}

/** People where people played. If none of them is still in, a person also gets the first seat that is. */
function firstTakers({ timeline, match }: Playback): Taker[] {
  const { players } = timeline.replay.details
  const alive = players.filter(({ seat }) => match.round.seats.some((each) => each.seat === seat && isIn(each)))
  const offered = alive.every(({ bot }) => bot) ? alive.at(0) : undefined
  return players.map((player) => (player === offered ? 'person' : (player.bot ?? 'person')))
}

/** A person goes by this lobby's name and steering, not by those of whoever made the replay. */
function playerOf(seat: number, taker: Taker): Player {
  const { name, steering } = settings.value.lobby.seats[seat - 1]
  return taker === 'person' ? { seat, name, steering } : { seat, name: '', bot: taker, steering }
}

export function TakeOver({ playback, exit, onClose }: TakeOverProps): JSX.Element {
  const { records, game, screens } = text.value
  const words = records.viewer
  const { timeline, position } = playback
  const { players } = timeline.replay.details
  const [takers, setTakers] = useState(() => firstTakers(playback))
  const start = (): void => {
    const seated = players.map(({ seat }, index) => playerOf(seat, takers[index]))
    go({ screen: 'match', plan: planTakeOver(timeline.replay, timeline.momentAt(position.value), seated), exit })
  }
  return (
    <Dialog class="take-over" heading={words.takeOver} input={{ back: onClose }}>
      <p class="dim">{words.takeOverHint}</p>
      <ul>
        {players.map(({ seat }, index) => (
          <li key={seat}>
            <SeatMark seat={seat} />
            <Choice<Taker>
              label={nameOf(players, seat)}
              value={takers[index]}
              options={['person', ...SKILLS]}
              nameOf={(taker) => (taker === 'person' ? words.person : game.bots[taker])}
              onChange={(taker) => setTakers(takers.with(index, taker))}
            />
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button class="primary" data-autofocus onClick={start}>
          {words.playOn}
        </Button>
        <Button cue="back" onClick={onClose}>
          {screens.back}
        </Button>
      </div>
    </Dialog>
  )
}
