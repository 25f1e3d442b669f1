import { signal } from '@preact/signals'
import { isIn, seatState } from '../../core/engine/standing'
import type { Player } from '../../core/replay/players'
import { recordCommand, type Recording } from '../../core/replay/recording'
import type { Press } from '../input/handlers'
import { commandFor } from '../input/steering'
import { settings } from '../services/settings'

const PAD_GEARS = { gearUp: true, gearDown: true }

/** The people in a match: turns their presses into their snakes' commands. */
export class Hands {
  readonly people: Player[]
  /** By seat: the latest direction tapped during a countdown. */
  readonly wishes = signal<Partial<Record<number, Press>>>({})
  private readonly lastTurnAt = new Map<number, number>()

  constructor(
    private readonly recording: Recording,
    private readonly players: Player[],
  ) {
    this.people = players.filter(({ bot }) => !bot)
  }

  /** Whether any person still has a snake or a life. */
  get anyIn(): boolean {
    return this.recording.match.round.seats.some(
      (each) => isIn(each) && this.people.some(({ seat }) => seat === each.seat),
    )
  }

  steer(press: Press, turnsOnly = false): void {
    const person = this.personOf(press)
    const { round } = this.recording.match
    const seat = person && seatState(round, person.seat)
    if (!person || !seat) return

    const has = press.fromPad ? PAD_GEARS : settings.value.keys[press.seat - 1]
    const sinceTurn = press.at - (this.lastTurnAt.get(person.seat) ?? -Infinity)
    const command = commandFor(person.steering, round.snakes[seat.snake], { role: press.role, has, sinceTurn })
    const turns = command === 'left' || command === 'right'
    if (turns) this.lastTurnAt.set(person.seat, press.at)
    if (command && (turns || !turnsOnly)) recordCommand(this.recording, seat.snake, command)
  }

  wish(press: Press): void {
    const person = this.personOf(press)
    if (!person || press.role === 'gearUp' || press.role === 'gearDown') return
    this.wishes.value = { ...this.wishes.value, [person.seat]: press }
  }

  grantWishes(): void {
    for (const press of Object.values(this.wishes.value)) if (press) this.steer(press, true)
    this.wishes.value = {}
  }

  /** Alone in a match, a person may use any seat's keys. */
  private personOf(press: Press): Player | undefined {
    return this.players.length === 1 ? this.people.at(0) : this.people.find(({ seat }) => seat === press.seat)
  }
}
