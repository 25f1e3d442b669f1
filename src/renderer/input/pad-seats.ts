import { signal } from '@preact/signals'
import { settings } from '../services/settings'

export interface PadSeat {
  seat: number
  /** The pad's make: indices are reused, so this is what tells a returning pad from another. */
  id: string
  /** None while it is unplugged. */
  index: number | undefined
}

export const padSeats = signal<readonly PadSeat[]>([])

export function padOf(seat: number): PadSeat | undefined {
  return padSeats.value.find((each) => each.seat === seat)
}

export function seatOfPad(index: number): number | undefined {
  return padSeats.value.find((each) => each.index === index)?.seat
}

export function unseatPad(seat: number): void {
  padSeats.value = padSeats.value.filter((each) => each.seat !== seat)
}

export function seatPad({ id, index }: Gamepad, seat: number): void {
  padSeats.value = [...padSeats.value.filter((each) => each.seat !== seat), { seat, id, index }]
}

export function padUnplugged({ index }: Gamepad): void {
  padSeats.value = padSeats.value.map((each) => (each.index === index ? { ...each, index: undefined } : each))
}

/** It returns to a seat that lost a pad of its make, or else stands in at any seat that lost one. */
export function padPluggedIn(pad: Gamepad): void {
  const waiting = padSeats.value.filter(({ index }) => index === undefined)
  const home = waiting.find(({ id }) => id === pad.id) ?? waiting.at(0)
  if (home && seatOfPad(pad.index) === undefined) seatPad(pad, home.seat)
}

/** `strength` runs from 0 to 1. */
export function rumble(seat: number, strength: number, duration: number): void {
  const index = padOf(seat)?.index
  if (index === undefined || !settings.value.rumble) return
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength }
  void navigator.getGamepads()[index]?.vibrationActuator?.playEffect('dual-rumble', effect)
}
