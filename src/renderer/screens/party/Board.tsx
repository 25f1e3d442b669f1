import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { ballotOf, nextModeIdOf } from '../../../core/party/vote'
import type { Mode } from '../../../core/rules/read'
import type { Bout, Party } from '../../../core/stored/party'
import { fill } from '../../../core/text/fluent'
import { focusFirst } from '../../input/focus'
import type { InputHandler } from '../../input/handlers'
import { library, titleOf } from '../../services/library'
import { goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { mainGoalOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { seatStyle } from '../../widgets/icons'
import { Screen } from '../../widgets/Screen'
import { SeatKeys } from '../../widgets/SeatKeys'
import { SnakePortrait } from '../../widgets/SnakePortrait'
import { ModePicture } from '../lobby/ModePicture'
import { PhonesButton } from '../phones/PhonesButton'
import { GuestsDialog } from './GuestsDialog'
import { arenaOf } from '../../couch/party-plan'
import { badgeOf, changeParty, isAsInvited, joinParty } from '../../couch/party-state'
import { PartyStandings } from './PartyStandings'
import { TwistChoices, useTwistPick } from './TwistPick'
import { VoteDialog } from './VoteDialog'

interface BoardProps {
  party: Party
  bout: Bout
  mode: Mode
  onPlay(twist?: Mode): void
}

/** Who has which keys. Whoever has just sat down stands out. */
function LineUp({ party, bout }: Pick<BoardProps, 'party' | 'bout'>): JSX.Element {
  return (
    <ul class="line-up" aria-label={text.value.party.lineUp}>
      {bout.seats.map((guest, index) => {
        const badge = badgeOf(party, guest)
        const isPerson = !party.guests[guest].bot
        const isNew = party.played.at(-1)?.seats[index] !== guest
        return (
          <li key={index} class="panel" style={seatStyle(badge)} data-new={isNew && isPerson}>
            <SnakePortrait seat={badge} hat={badge.hat} length={0} />
            <p>{badge.name}</p>
            {isPerson && <SeatKeys seat={index + 1} />}
          </li>
        )
      })}
    </ul>
  )
}

/** Between rounds: how things stand, who is next, and at what. */
export function Board({ party, bout, mode, onPlay }: BoardProps): JSX.Element {
  const words = text.value.party
  const [isHosting, setHosting] = useState(false)
  const arena = arenaOf(bout, mode)
  const arenaTitle = library.value?.arenas.find(({ id }) => id === bout.arenaId)
  const [ballot, setBallot] = useState<Party[]>()
  // Someone who comes in during a vote changes the round, and with it the ballot.
  const isVoting = ballot?.[0] === party
  const pick = useTwistPick(party, bout, onPlay, isVoting)
  const play = (): void => onPlay(pick.choices.at(pick.index))
  const round = useRef<HTMLElement>(null)
  const isCovered = isHosting || isVoting
  useLayoutEffect(() => void (!isCovered && round.current && focusFirst(round.current)), [isCovered])
  const seen = useRef<string[]>([])
  const openVote = (): void => {
    const drawn = ballotOf(party, library.value!, seen.current)
    seen.current.push(...drawn.map(nextModeIdOf))
    setBallot(drawn)
  }
  const closeVote = (elected?: Party): void => {
    setBallot(undefined)
    if (elected) changeParty(elected)
  }

  const input: InputHandler = {
    back: isAsInvited(party) ? () => changeParty(undefined) : goToTitle,
    join: joinParty,
    proceed: pick.choices.length > 1 ? undefined : play,
    press: pick.press,
  }
  const tools = (
    <>
      <Button aria-haspopup="dialog" onClick={openVote}>
        {words.vote}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => setHosting(true)}>
        {words.guests}
      </Button>
      <PhonesButton />
    </>
  )
  const heading = fill(words.stages[bout.stage], { round: party.played.length + 1, rounds: party.heats + 1 })
  return (
    <Screen name="party" phase="board" heading={heading} tools={tools} input={input}>
      <div class="party-board">
        <PartyStandings party={party} />
        <section class="panel next-round" ref={round}>
          <div class="next-picture">
            <ModePicture mode={mode} arena={arena} />
          </div>
          <div class="next-words">
            <h2>{titleOf(mode.rules).name}</h2>
            {arenaTitle && <p class="dim">{titleOf(arenaTitle).name}</p>}
            <p>{mainGoalOf(mode.rules)}</p>
          </div>
          <Button class="primary start" data-autofocus onClick={play}>
            {words.play} <kbd>{text.value.game.keyNames.Enter}</kbd>
          </Button>
          {pick.choices.length > 0 && <TwistChoices pick={pick} picker={badgeOf(party, bout.offer!.to)} />}
        </section>
      </div>
      <LineUp party={party} bout={bout} />
      {isVoting && <VoteDialog ballot={ballot} onClose={closeVote} />}
      {isHosting && <GuestsDialog party={party} onClose={() => setHosting(false)} />}
    </Screen>
  )
}
