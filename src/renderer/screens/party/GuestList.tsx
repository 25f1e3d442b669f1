import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { LONGEST_PLAYER_NAME, STEERINGS } from '../../../core/replay/players'
import type { GuestId } from '../../../core/stored/party'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { Choice } from '../../widgets/fields'
import { NameField } from '../../widgets/NameField'
import { HatButton } from '../lobby/HatButton'
import { phoneOf } from './party-controllers'
import { book, changePerson, lookOf, lookOfPerson, peopleNow, welcome } from './party-state'

interface GuestListProps {
  /** The button at the end of a person's row. */
  exitOf(id: GuestId, name: string): JSX.Element | false
  /** Places the focus once the last name is typed. */
  onTyped?(): void
}

/** What the field for a new name opens with, while it is open. */
const opening = signal<string | undefined>(undefined)

/** A letter begins a name, wherever the focus is. Returns whether the key was one. */
export function beginName({ key, ctrlKey }: KeyboardEvent): boolean {
  const isLetter = !ctrlKey && /^\p{L}$/u.test(key)
  if (isLetter) opening.value = key
  return isLetter
}

/** It stays open for name after name. Enter with none, or Esc, closes it. */
function AddName({ onTyped }: Pick<GuestListProps, 'onTyped'>): JSX.Element {
  const words = text.value.party
  const isTyping = opening.value !== undefined
  useEffect(() => () => void (opening.value = undefined), [])
  const take = (input: HTMLInputElement): boolean => {
    const name = input.value.trim()
    input.value = ''
    if (name) welcome(name)
    return name !== ''
  }
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const input = event.currentTarget
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return
    event.preventDefault()
    if (event.key === 'Escape') input.value = ''
    if (event.repeat || take(input)) return
    input.parentElement?.querySelector('button')?.focus()
    if (event.key === 'Enter') onTyped?.()
  }
  const onBlur = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    take(currentTarget)
    opening.value = undefined
  }
  return (
    <li class="add-name">
      {isTyping && (
        <input
          type="text"
          ref={focus}
          aria-label={words.addName}
          placeholder={words.addName}
          maxLength={LONGEST_PLAYER_NAME}
          onKeyDown={onKeyDown}
          onBlur={onBlur}
        />
      )}
      <Button onClick={() => void (opening.value = '')}>{isTyping ? '+' : `+ ${words.addName}`}</Button>
    </li>
  )
}

function focus(input: HTMLInputElement | null): void {
  input?.focus()
  input?.setRangeText(opening.peek() ?? '', 0, 0, 'end')
}

/** The people of a party, each with a name, a hat and a way of steering. */
export function GuestList({ exitOf, onTyped }: GuestListProps): JSX.Element {
  const { lobby: words, phones } = text.value
  const { party } = book.value
  return (
    <ul class="guest-list">
      {peopleNow().map((person, id) => {
        const { name, wearer, seat } = party ? lookOf(party, id) : lookOfPerson(person, id)
        return (
          !person.bot && (
            <li key={id} data-away={person.isAway}>
              <HatButton wearer={wearer} name={name} seat={seat}>
                <Choice
                  label={words.steering}
                  value={person.steering}
                  options={STEERINGS}
                  nameOf={(value) => words.steerings[value]}
                  onChange={(steering) => changePerson(id, { steering })}
                />
                <span class="dim">{words.steeringHints[person.steering]}</span>
              </HatButton>
              <NameField
                label={words.name}
                name={person.name}
                placeholder={name}
                onChange={(typed) => changePerson(id, { name: typed })}
              />
              {phoneOf(id) && <i class="has-phone" role="img" aria-label={phones.button(0)} />}
              {exitOf(id, name)}
            </li>
          )
        )
      })}
      <AddName onTyped={onTyped} />
    </ul>
  )
}
