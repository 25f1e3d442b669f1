import { flashingRing } from '../../core/engine/lives/rings'
import { goalOf, goalValues, type Goal } from '../../core/engine/match/goal'
import { valuesIn } from '../../core/engine/scripting/showing'
import { fullStopBudget, type Gear } from '../../core/engine/state/snake'
import { colorSeatOf, isIn, seatScore, seatSize, steeredBy } from '../../core/engine/state/standing'
import type { Round } from '../../core/engine/state/state'
import { secondsIn } from '../../core/engine/state/time'
import type { Values } from '../../core/rules/braces'
import { inEveryLanguage } from '../../core/rules/translations'
import { tapFigures, type TapFigures } from './tap-figures'

/** Whatever drains is shown in so many steps, so that the HUD is not redrawn on every frame. */
const STEPS = 16

const stepped = (share: number): number => Math.ceil(share * STEPS) / STEPS

export interface PowerFigures {
  /** Its index in the program's powers. */
  power: number
  /** Of its time, from 0 to 1. */
  left: number
}

export interface SeatFigures {
  seat: number
  /** The seat whose colour it wears. */
  colorSeat: number
  status: 'playing' | 'returning' | 'out'
  size: number
  score: number
  /** Its step in `HELP_STEPS`. */
  help: number
  gear: Gear
  turbo: number
  reverse: number
  /** From 0 to 1. */
  stopBudget: number
  lives: number
  contacts: number
  goal: Goal | undefined
  meters: readonly number[]
  powers: PowerFigures[]
  tap: TapFigures | undefined
  /** For the labels of its meters and powers. */
  values: Values | undefined
}

/** All that the HUD shows of a round and that changes. */
export interface HudFigures {
  round: number
  seconds: number
  wallsClosing: boolean
  /** For the goal's words. */
  values: Values | undefined
  /** In order of seat number. */
  seats: SeatFigures[]
}

export function hudFigures(round: Round): HudFigures {
  const fullBudget = fullStopBudget(round.rules) || 1
  const { meter = [], power = [] } = round.rules
  const labels = [...meter, ...power].flatMap((each) => inEveryLanguage(each, 'label'))
  const seats = round.seats.map((seat): SeatFigures => {
    const snake = steeredBy(round, seat)
    const { alive, gear, turbo, reverse, stopBudget, contacts, powers } = snake
    return {
      seat: seat.seat,
      colorSeat: colorSeatOf(round, seat.seat),
      values: valuesIn(round, labels, { snake }),
      status: alive ? 'playing' : isIn(seat) ? 'returning' : 'out',
      size: seatSize(round, seat),
      score: seatScore(round, seat),
      help: seat.help,
      gear,
      turbo,
      reverse,
      stopBudget: stepped(stopBudget / fullBudget),
      lives: seat.lives,
      contacts,
      goal: goalOf(round, seat),
      meters: seat.meters,
      tap: tapFigures(round, steeredBy(round, seat)),
      powers: powers.map(({ power, givenAt, endsAt }) => ({
        power,
        left: endsAt === Infinity ? 1 : stepped(Math.max(0, endsAt - round.tick) / (endsAt - givenAt)),
      })),
    }
  })
  return {
    round: round.number,
    seconds: secondsIn(round.tick),
    wallsClosing: !round.outcome && flashingRing(round) !== undefined,
    values: goalValues(round),
    seats: seats.sort((a, b) => a.seat - b.seat),
  }
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Keeps the old objects for whatever has not changed, so that only the cards with news are rendered again. */
export function refreshed(old: HudFigures, round: Round): HudFigures {
  const fresh = hudFigures(round)
  // The rounds won are not among the figures, and change when a round ends.
  if (round.outcome || fresh.round !== old.round) return fresh
  const seats = fresh.seats.map((each, index) => (isSame(each, old.seats[index]) ? old.seats[index] : each))
  const isStill =
    fresh.seconds === old.seconds && fresh.wallsClosing === old.wallsClosing && isSame(fresh.values, old.values)
  return isStill && seats.every((each, index) => each === old.seats[index]) ? old : { ...fresh, seats }
}
