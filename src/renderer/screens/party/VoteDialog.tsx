import './vote.css'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { peopleIn } from '../../../core/party/party'
import { electedOf } from '../../../core/party/vote'
import type { GuestId, Party } from '../../../core/stored/party'
import type { KeyRole } from '../../../core/stored/settings'
import { arenaOf, modeOf } from '../../couch/party-plan'
import { badgeOf, joinParty } from '../../couch/party-state'
import type { Press } from '../../input/handlers'
import { phoneOf } from '../../input/phones'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { sound } from '../../services/sound'
import { mainGoalOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { seatStyle } from '../../widgets/icons'
import { SeatKeys } from '../../widgets/SeatKeys'
import { SnakePortrait } from '../../widgets/SnakePortrait'
import { ModePicture } from '../lobby/ModePicture'

const ARROWS = { left: '←', up: '↑', right: '→' }
/** Once all have voted, they have this long to see the count and to change their minds. */
const CLOSING_MS = 2000

interface VoteDialogProps {
  /** The party as it would go on with each mode. */
  ballot: Party[]
  /** With none, the vote was called off. */
  onClose(elected?: Party): void
}

/** Each mode has a way, and a guest votes by steering that way. A phone shows the modes by name. */
export function VoteDialog({ ballot, onClose }: VoteDialogProps): JSX.Element {
  const { party: words, screens } = text.value
  const [votes, setVotes] = useState<ReadonlyMap<GuestId, number>>(new Map())
  const [party] = ballot
  const { seats } = party.next!
  const modes = ballot.map(({ next }) => modeOf(next!))
  const ways = (Object.keys(ARROWS) as (keyof typeof ARROWS)[]).filter((way) => ballot.length > 2 || way !== 'up')
  const voters = peopleIn(party).filter((id) => seats.includes(id) || phoneOf(id)?.isConnected)
  const count = (): void => onClose(electedOf(ballot, [...votes.values()]))

  const vote = (guest: GuestId, place: number): void => {
    if (!ballot[place]) return
    setVotes((before) => new Map(before).set(guest, place))
    sound.cue('join', badgeOf(party, guest).seat)
  }
  const press = ({ seat, role }: Press): boolean => {
    const [guest, place] = [seats[seat - 1], (ways as KeyRole[]).indexOf(role)]
    if (!voters.includes(guest) || place < 0) return false
    vote(guest, place)
    return true
  }

  useEffect(() => {
    if (votes.size === 0 || !voters.every((id) => votes.has(id))) return
    const timer = setTimeout(count, CLOSING_MS)
    return () => clearTimeout(timer)
  }, [votes])

  const phones = voters.flatMap((id) => (votes.has(id) ? [] : (phoneOf(id) ?? [])))
  useEffect(() => {
    for (const id of voters) {
      const phone = phoneOf(id)
      if (!phone || votes.has(id)) continue
      const options = modes.map((mode) => titleOf(mode?.rules ?? {}, phone.language.value).name)
      phone.offer.value = { kind: 'vote', options, onPick: (place) => vote(id, place) }
    }
    return () => {
      for (const { offer } of phones) if (offer.peek()?.kind === 'vote') offer.value = undefined
    }
  }, [String(phones.map(({ id }) => id))])

  const backing = ballot.map((_, place) => [...votes.keys()].filter((id) => votes.get(id) === place))
  const most = Math.max(...backing.map(({ length }) => length))
  const snakeOf = (id: GuestId): JSX.Element => {
    const badge = badgeOf(party, id)
    return <SnakePortrait key={id} seat={badge} hat={badge.hat} length={0} />
  }
  const cancel = (
    <Button cue="back" onClick={() => onClose()}>
      {screens.close}
    </Button>
  )
  return (
    <Dialog
      class="vote"
      heading={words.voting}
      tools={cancel}
      input={{ back: () => onClose(), join: joinParty, press }}
    >
      <div class="ballot">
        {modes.map((mode, place) => {
          const backers = backing[place]
          return (
            <Button
              key={place}
              data-leads={backers.length > 0 && backers.length === most}
              onClick={() => onClose(ballot[place])}
            >
              <kbd>{ARROWS[ways[place]]}</kbd>
              {mode && <ModePicture mode={mode} arena={arenaOf(ballot[place].next!, mode)} />}
              <b>{mode && titleOf(mode.rules).name}</b>
              <span>{mode && mainGoalOf(mode.rules)}</span>
              <span class="backers" role="img" aria-label={words.votes({ count: backers.length })}>
                {backers.map(snakeOf)}
              </span>
            </Button>
          )
        })}
      </div>
      <footer>
        <ul class="voters">
          {seats.map(
            (id, index) =>
              voters.includes(id) && (
                <li key={id} style={seatStyle(badgeOf(party, id))} data-voted={votes.has(id)}>
                  {snakeOf(id)}
                  <SeatKeys seat={index + 1} />
                </li>
              ),
          )}
        </ul>
        <Button class="primary" data-autofocus onClick={count}>
          {words.count} <kbd>{text.value.game.keyNames.Enter}</kbd>
        </Button>
      </footer>
    </Dialog>
  )
}
