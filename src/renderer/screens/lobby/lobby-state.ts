import { computed, signal } from '@preact/signals'
import { lineUp } from '../../../core/lobby/line-up'
import { DEFAULT_MODE_ID } from '../../../core/rules/library'
import { SEATS } from '../../../core/seats'
import type { Lobby, LobbySeat } from '../../../core/stored/settings'
import { keyboardInUse } from '../../input/keyboard'
import { padOf, seatPad, unseatPad } from '../../input/pad-seats'
import { library } from '../../services/library'
import { changeSettings, settings } from '../../services/settings'
import { sound } from '../../services/sound'

/** The seats that people have joined since the launch. Never stored, so yesterday's guests are not in today's match. */
const guests = signal<readonly number[]>([])

export const lobby = computed(() => settings.value.lobby)

export const lobbySeats = computed(() =>
  lobby.value.seats.map((seat, index): LobbySeat =>
    guests.value.includes(index + 1) ? { ...seat, occupant: 'player' } : seat,
  ),
)

/** The default stands in for a file that has gone. */
export const chosenEntry = computed(() => {
  const modes = library.value?.modes ?? []
  return (
    modes.find(({ id }) => id === lobby.value.modeId) ?? modes.find(({ id }) => id === DEFAULT_MODE_ID) ?? modes.at(0)
  )
})

export const chosenLineUp = computed(() => {
  const rules = chosenEntry.value?.mode?.rules
  return rules && lineUp(lobbySeats.value, rules)
})

export function changeLobby(change: Partial<Lobby>): void {
  changeSettings({ lobby: { ...lobby.value, ...change } })
}

/** As its author meant it, on its own arena and for its own number of rounds. */
export function chooseMode(modeId: string): void {
  changeLobby({ modeId, wins: 0, arena: 'mode' })
}

export function changeSeat(seat: number, change: Partial<LobbySeat>): void {
  const { seats } = lobby.value
  changeLobby({ seats: seats.with(seat - 1, { ...seats[seat - 1], ...change }) })
}

export function setOccupant(seat: number, occupant: LobbySeat['occupant']): void {
  const isGuest = occupant === 'player' && seat !== 1
  guests.value = [...guests.value.filter((each) => each !== seat), ...(isGuest ? [seat] : [])]
  if (occupant !== 'player') unseatPad(seat)
  if (!isGuest) changeSeat(seat, { occupant })
}

export function join(seat: number): void {
  if (lobbySeats.value[seat - 1].occupant === 'player') return
  setOccupant(seat, 'player')
  sound.cue('join', seat)
}

/** A pad takes a bot's or an empty seat; seat 1 too, if nobody is at the keyboard. With none of those, any seat. */
export function joinByPad(pad: Gamepad): boolean {
  const padless = SEATS.filter((seat) => !padOf(seat))
  const isFree = (seat: number): boolean =>
    lobbySeats.value[seat - 1].occupant !== 'player' || (seat === 1 && !keyboardInUse())
  const seat = padless.find(isFree) ?? padless.at(0)
  if (seat === undefined) return false
  seatPad(pad, seat)
  setOccupant(seat, 'player')
  sound.cue('join', seat)
  return true
}
