import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { clamp } from '../../../core/collections'
import type { Mode } from '../../../core/rules/read'
import type { Bout, Party } from '../../../core/stored/party'
import type { Press } from '../../input/handlers'
import { controllerAt } from '../../input/key-sets'
import { keyboardInUse } from '../../input/keyboard'
import { phoneOf } from '../../input/phones'
import { titleOf } from '../../services/library'
import { settings, text } from '../../services/settings'
import { sound } from '../../services/sound'
import { SnakePortrait } from '../../widgets/SnakePortrait'
import { TwistIcon } from '../lobby/TwistIcon'
import { twistsOffered } from '../../couch/party-plan'
import { badgeOf, type Badge } from '../../couch/party-state'

/** What the guest who is last may choose from, and has chosen so far. */
export interface TwistPick {
  /** A person's last choice is no twist at all. */
  choices: (Mode | undefined)[]
  index: number
  choose(index: number): void
  /** The seat whose left and right choose. */
  seat?: number
  /** Returns whether it took the press. */
  press(press: Press): boolean
}

/** The picker's own phone gets the choices too, and a tap there starts the round, unless it is busy with a vote. */
export function useTwistPick(party: Party, bout: Bout, onPlay: (twist?: Mode) => void, isVoting: boolean): TwistPick {
  const [index, setIndex] = useState(0)
  useEffect(() => setIndex(0), [bout])
  const twists = twistsOffered(bout)
  const person = bout.offer && twists.length > 0 && !party.guests[bout.offer.to].bot ? bout.offer.to : undefined
  // The offer is shuffled, so a bot takes the first.
  const choices = person === undefined ? twists.slice(0, 1) : [...twists, undefined]
  const phone = person === undefined ? undefined : phoneOf(person)
  const seat = person === undefined || phone?.isConnected ? undefined : badgeOf(party, person).seat

  useEffect(() => {
    if (!phone || isVoting) return
    const options = twists.map(({ rules }) => Object.values(titleOf(rules, phone.language.value)).join('\n'))
    phone.offer.value = { kind: 'choose', options, onPick: (picked) => onPlay(choices[picked]) }
  })
  useEffect(() => () => void (phone && (phone.offer.value = undefined)), [phone])

  const choose = (wanted: number): void => {
    setIndex(clamp(wanted, 0, choices.length - 1))
    sound.cue('move')
  }
  function press({ role, seat: pressed, controller }: Press): boolean {
    // With no keyboard in reach, a seat that has no pad borrows any.
    const isPickers = seat !== undefined && (pressed === seat || (!controllerAt(seat).standsAlone && !keyboardInUse()))
    // The arrows and the pads also work the buttons along the top.
    const worksMenus = controller.standsAlone || settings.value.keys[pressed - 1]?.[role]?.startsWith('Arrow')
    const isInTools = worksMenus && document.activeElement?.closest('.screen-bar')
    if (!isPickers || isInTools || (role !== 'left' && role !== 'right')) return false
    choose(index + (role === 'left' ? -1 : 1))
    return true
  }
  return { choices, index, choose, seat, press }
}

export function TwistChoices({ pick, picker }: { pick: TwistPick; picker: Badge }): JSX.Element {
  const words = text.value.party
  const { choices, index, choose, seat } = pick
  const chosen = choices[index]
  const keyFor = (role: 'left' | 'right'): JSX.Element | false =>
    seat !== undefined && <kbd>{controllerAt(seat).labelOf(role)}</kbd>
  return (
    <>
      <h3>
        {keyFor('left')} <SnakePortrait seat={picker} length={0} />
        {(choices.length > 1 ? words.picks : words.picked)({ name: picker.name })} {keyFor('right')}
      </h3>
      <ul class="twist-choices" aria-live="polite">
        {choices.map((twist, each) => (
          <li key={each} aria-current={each === index} onClick={() => choose(each)}>
            {twist ? <TwistIcon twist={twist} /> : <span class="twist-icon no-twist" />}
            <b>{twist ? titleOf(twist.rules).name : words.noTwist}</b>
          </li>
        ))}
      </ul>
      <p class="twist-told">{chosen && titleOf(chosen.rules).description}</p>
    </>
  )
}
