import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { planned } from '../../../core/party/party'
import type { Mode } from '../../../core/rules/read'
import type { Bout, Party } from '../../../core/stored/party'
import { focusFirst, moveFocus } from '../../input/focus'
import type { InputHandler } from '../../input/handlers'
import { library, titleOf } from '../../services/library'
import { goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { goalsOf, toldGoalOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { Screen } from '../../widgets/Screen'
import { SeatKeys } from '../../widgets/SeatKeys'
import { ModePicture } from '../lobby/ModePicture'
import { TwistIcon } from '../lobby/TwistIcon'
import { PhonesButton } from '../phones/PhonesButton'
import { GuestsDialog } from './GuestsDialog'
import { joinParty, phoneOf, usePhoneSeats } from './party-controllers'
import { twistsOffered } from './party-plan'
import { changeParty, isAsInvited, lookOf } from './party-state'
import { PartyStandings } from './PartyStandings'

interface BoardProps {
  party: Party
  bout: Bout
  mode: Mode
  onPlay(twist?: Mode): void
}

function LineUp({ party, bout }: Pick<BoardProps, 'party' | 'bout'>): JSX.Element {
  const { party: words, game } = text.value
  return (
    <ul class="line-up">
      {bout.seats.map((guest, index) => {
        const seat = index + 1
        const isNew = party.played.at(-1)?.seats[index] !== guest
        return (
          <li key={seat} class="panel" style={seatStyle(seat)} data-new={isNew && !party.guests[guest].bot}>
            <p>
              <SeatMark seat={seat} />{' '}
              {(isNew ? words.takes : words.keeps)(lookOf(party, guest).name, game.seats[seat])}
            </p>
            {!party.guests[guest].bot && <SeatKeys seat={seat} />}
          </li>
        )
      })}
    </ul>
  )
}

/** Offers the twists on the picker's own phone too, where a tap starts the round. */
function usePhonePick({ bout, onPlay }: BoardProps, twists: Mode[]): void {
  const phone = bout.offer && phoneOf(bout.offer.to)
  useEffect(() => {
    const options = twists.map(({ rules }) => {
      const { name = rules.name, description = rules.description ?? '' } = (phone?.language === 'es' && rules.es) || {}
      return `${name}\n${description}`
    })
    if (options.length > 0) phone?.tell({ kind: 'choose', options, onPick: (index) => onPlay(twists[index]) })
  })
}

/** Between rounds: how things stand, who is next, and at what. */
export function Board(props: BoardProps): JSX.Element {
  const { party, bout, mode, onPlay } = props
  const words = text.value.party
  const [isHosting, setHosting] = useState(false)
  const picker = bout.offer && party.guests[bout.offer.to]
  // The offer is shuffled, so a bot takes the first.
  const twists = twistsOffered(bout).slice(0, picker?.bot ? 1 : undefined)
  const arena = library.value?.arenas.find(({ id }) => id === bout.arenaId)
  usePhoneSeats(bout.seats, true)
  usePhonePick(props, twists)
  const choices = useRef<HTMLDivElement>(null)
  const refocus = (): void => void (choices.current && focusFirst(choices.current))
  useLayoutEffect(() => (isHosting ? undefined : refocus()), [isHosting])

  const input: InputHandler = {
    back: isAsInvited(party) ? () => changeParty(undefined) : goToTitle,
    join: joinParty,
    proceed: twists.length > 1 ? undefined : () => onPlay(twists.at(0)),
    // Whoever picks may not be the one at the arrows.
    press({ role, controller }) {
      const picks = twists.length > 1 && !controller.standsAlone && (role === 'left' || role === 'right')
      if (picks) moveFocus(role)
      return picks
    },
  }
  const tools = (
    <>
      <Button onClick={() => changeParty(planned(party, library.value!, bout.modeId))}>{words.anotherMode}</Button>
      <Button aria-haspopup="dialog" onClick={() => setHosting(true)}>
        {words.guests}
      </Button>
      <PhonesButton />
    </>
  )
  const heading = words.stages[bout.stage](party.played.length + 1, party.heats + 1)
  return (
    <Screen name="party" phase="board" heading={heading} tools={tools} input={input}>
      <div class="party-board">
        <PartyStandings party={party} />
        <section class="panel next-round">
          <div class="mode-picture">
            <ModePicture mode={mode} arena={arena} />
          </div>
          <div class="next-words">
            <h2>{titleOf(mode.rules).name}</h2>
            {arena && <p class="dim">{titleOf(arena).name}</p>}
            <p>{toldGoalOf(mode.rules) || goalsOf(mode.rules).at(0)}</p>
          </div>
          {bout.offer && twists.length > 0 && (
            <h3>{(picker?.bot ? words.picked : words.picks)(lookOf(party, bout.offer.to).name)}</h3>
          )}
          <div class="twist-choices" ref={choices}>
            {twists.map((twist, index) => (
              <Button key={index} data-autofocus={index === 0 || undefined} onClick={() => onPlay(twist)}>
                <TwistIcon twist={twist} />
                <b>{titleOf(twist.rules).name}</b>
                <small>{titleOf(twist.rules).description}</small>
              </Button>
            ))}
            {twists.length === 0 && (
              <Button class="primary start" data-autofocus onClick={() => onPlay()}>
                {words.play} <kbd>Enter</kbd>
              </Button>
            )}
          </div>
        </section>
      </div>
      <LineUp party={party} bout={bout} />
      {isHosting && <GuestsDialog party={party} onClose={() => setHosting(false)} />}
    </Screen>
  )
}
