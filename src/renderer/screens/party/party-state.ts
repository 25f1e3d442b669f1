import { computed, signal } from '@preact/signals'
import { hatOf, wearerOf } from '../../../core/party/hats'
import { hasRoom, withArrival } from '../../../core/party/party'
import { lastSeatOf } from '../../../core/party/rotation'
import { standingsOf } from '../../../core/party/standings'
import type { Hat } from '../../../core/replay/players'
import { MAX_SEATS } from '../../../core/seats'
import { MOST_CHAMPIONS, MOST_PEOPLE } from '../../../core/stored/party'
import type { Champion, GuestId, Invitation, Party, PartyBook, Person } from '../../../core/stored/party'
import { library } from '../../services/library'
import { partyWaits } from '../../services/party-waits'
import { settings, text } from '../../services/settings'
import { tell } from '../../services/toasts'
import { lobbySeats } from '../lobby/lobby-state'

export const book = signal<PartyBook>({ champions: [] })

/** The last party's, or else one for whoever sits in the lobby. */
export const invitation = computed((): Invitation => {
  const seated = lobbySeats.value.filter(({ occupant }) => occupant === 'player')
  const people = Array.from({ length: Math.max(2, seated.length) }, (_, index): Person => {
    const { name = '', steering = 'compass' } = seated.at(index) ?? {}
    return { name, steering }
  })
  const usual = { cup: 'medium', bots: 'normal', twists: true, wisps: true, ticks: {} } as const
  return book.value.invitation ?? { ...usual, people }
})

function write(change: Partial<PartyBook>): void {
  book.value = { ...book.value, ...change }
  partyWaits.value = book.value.party?.next !== undefined
  void window.viboras.saveParty(book.value)
}

export function changeInvitation(change: Partial<Invitation>): void {
  write({ invitation: { ...invitation.value, ...change } })
}

/** Whether going back to the invitation would lose nothing: no round is played, and nobody has come, gone or changed. */
export function isAsInvited({ played, guests }: Party): boolean {
  const listed = (people: Person[]): string => JSON.stringify(people.map(({ name, steering }) => [name, steering]))
  const present = guests.filter(({ bot, isAway }) => !bot && !isAway)
  return played.length === 0 && listed(present) === listed(invitation.value.people)
}

/** How a guest is shown. */
export interface Look {
  name: string
  wearer: string
  hat?: Hat
  /** That of the coming round, or else the last one that they had. */
  seat: number
}

export function lookOfPerson({ name }: Person, id: GuestId): Look {
  const wearer = wearerOf(name, id + 1)
  const hat = hatOf(settings.value.hats, wearer)
  return { name: name || text.value.party.player(id + 1), wearer, seat: (id % MAX_SEATS) + 1, ...(hat && { hat }) }
}

export function lookOf(party: Party, id: GuestId): Look {
  const look = lookOfPerson(party.guests[id], id)
  const seat = (party.next?.seats.indexOf(id) ?? -1) + 1 || (lastSeatOf(party, id) ?? look.seat)
  const bots = party.guests.slice(0, id + 1).filter(({ bot }) => bot).length
  return party.guests[id].bot ? { name: text.value.party.bot(bots), wearer: '', seat } : { ...look, seat }
}

function championOf(party: Party): Champion {
  const standings = standingsOf(party)
  const { wearer, ...look } = lookOf(party, standings[0].guest)
  return { ...look, at: new Date().toISOString(), points: standings[0].points, guests: standings.length }
}

/** Its champion is kept in the same write as its last result. */
export function changeParty(party: Party | undefined): void {
  const { champions, party: before } = book.value
  const isDecided = party && !party.next && before?.next
  write({ party, ...(isDecided && { champions: [...champions, championOf(party)].slice(-MOST_CHAMPIONS) }) })
}

const isCalled =
  (name: string) =>
  (person: Person): boolean =>
    person.name.toLowerCase() === name.toLowerCase()

/** Those on the invitation, or the guests once the party has begun. */
export function peopleNow(): (Person & { isAway?: boolean; bot?: string })[] {
  return book.value.party?.guests ?? invitation.value.people
}

export function findPerson(name: string): GuestId {
  return name ? peopleNow().findIndex(isCalled(name)) : -1
}

/** Before the party, a name takes the place of someone unnamed. Tells their id, or why they cannot come. */
export function welcome(name: string): GuestId | void {
  const words = text.value.party
  const { party } = book.value
  const [people, known] = [peopleNow(), findPerson(name)]
  const person: Person = people[known] ?? { name, steering: 'compass' }
  if (known >= 0 && !people[known].isAway) return tell(words.nameTaken(name))
  const unnamed = name && !party ? people.findIndex((each) => !each.name) : -1
  if (party ? !hasRoom(party) : unnamed < 0 && people.length >= MOST_PEOPLE) return tell(words.full(MOST_PEOPLE))
  const id = Math.max(known, unnamed) < 0 ? people.length : Math.max(known, unnamed)
  if (party) changeParty(withArrival(party, person, library.value!, id))
  else changeInvitation({ people: people.toSpliced(id, 1, person) })
  return id
}

export function changePerson(id: GuestId, change: Partial<Person>): void {
  const { party } = book.value
  const namesake = findPerson(change.name ?? '')
  if (namesake >= 0 && namesake !== id) return tell(text.value.party.nameTaken(change.name!))
  if (party) changeParty({ ...party, guests: party.guests.with(id, { ...party.guests[id], ...change }) })
  else changeInvitation({ people: invitation.value.people.with(id, { ...invitation.value.people[id], ...change }) })
}
