import { drawFrom, type Chance } from '../chance'
import { bestBy, range, sumBy } from '../collections'
import { MAX_SEATS } from '../seats'
import type { GuestId, Invitation, Party } from '../stored/party'
import { presentIn, roundsOf } from './standings'

/** For up to six. A larger party gets more, so that each plays about as often. */
const HEATS: Record<Invitation['cup'], number> = { short: 4, medium: 8, long: 14 }
const USUAL_CROWD = 6

/** A number in which all play equally often, and larger for each longer cup. */
export function heatsFor(cup: Invitation['cup'], guests: number): number {
  const lap = range(1, guests).find((rounds) => (rounds * Math.min(guests, MAX_SEATS)) % guests === 0) ?? 1
  let heats = 0
  for (const [each, wanted] of Object.entries(HEATS)) {
    heats = Math.max(heats + lap, lap * Math.ceil((wanted * Math.max(1, guests / USUAL_CROWD)) / lap))
    if (each === cup) break
  }
  return heats
}

function groupsOf(guests: GuestId[], size: number): GuestId[][] {
  if (size === 0) return [[]]
  return guests.flatMap((first, index) => groupsOf(guests.slice(index + 1), size - 1).map((rest) => [first, ...rest]))
}

/** Those who have played least; of them, those who have met least; and then those who have waited longest. */
export function nextHeat(party: Party, chance: Chance): GuestId[] {
  const present = presentIn(party)
  const meetings = (pair: GuestId[]): number =>
    party.played.filter(({ seats }) => pair.every((id) => seats.includes(id))).length
  const lastPlayed = (guest: GuestId): number => party.played.findLastIndex(({ seats }) => seats.includes(guest))
  const costs = [
    (group: GuestId[]) => sumBy(group, (guest) => roundsOf(party, guest)),
    (group: GuestId[]) => sumBy(groupsOf(group, 2), (pair) => Math.min(1, meetings(pair))),
    (group: GuestId[]) => sumBy(groupsOf(group, 2), meetings),
    (group: GuestId[]) => sumBy(group, lastPlayed),
  ]
  const groups = groupsOf(present, Math.min(MAX_SEATS, present.length))
  return drawFrom(
    chance,
    costs.reduce((best, cost) => bestBy(best, (group) => -cost(group)), groups),
  )
}

/** The seat that a guest last had, from 1. */
export function lastSeatOf({ played }: Party, guest: GuestId): number | undefined {
  const bout = played.findLast(({ seats }) => seats.includes(guest))
  return bout && bout.seats.indexOf(guest) + 1
}

/** In the order of the seats. Whoever stays keeps their keys, and whoever returns gets their old ones if they are free. */
export function seated(party: Party, group: GuestId[]): GuestId[] {
  const stays = (guest: GuestId): number => Number(party.played.at(-1)?.seats.includes(guest) ?? false)
  const seats = group.map((): GuestId | undefined => undefined)
  const others: GuestId[] = []
  for (const guest of group.toSorted((a, b) => stays(b) - stays(a))) {
    const index = (lastSeatOf(party, guest) ?? Infinity) - 1
    if (index < seats.length && seats[index] === undefined) seats[index] = guest
    else others.push(guest)
  }
  return seats.map((guest) => guest ?? others.shift()!)
}
