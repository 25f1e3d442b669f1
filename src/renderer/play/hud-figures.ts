import { fullStopBudget, type Gear } from '../../core/engine/snake'
import { flashingRing } from '../../core/engine/rings'
import { isIn, seatScore, seatSize, steeredBy } from '../../core/engine/standing'
import type { Round } from '../../core/engine/state'
import { secondsIn } from '../../core/engine/time'

/** Stop's budget is shown in so many steps, so that the HUD is not redrawn on every frame. */
const BUDGET_STEPS = 16

export interface SeatFigures {
  seat: number
  status: 'playing' | 'returning' | 'out'
  size: number
  score: number
  gear: Gear
  turbo: number
  reverse: number
  /** From 0 to 1. */
  stopBudget: number
  lives: number
  contacts: number
}

/** All that the HUD shows of a round and that changes. */
export interface HudFigures {
  round: number
  seconds: number
  wallsClosing: boolean
  /** In order of seat number. */
  seats: SeatFigures[]
}

export function hudFigures(round: Round): HudFigures {
  const fullBudget = fullStopBudget(round.rules) || 1
  const seats = round.seats.map((seat): SeatFigures => {
    const { alive, gear, turbo, reverse, stopBudget, contacts } = steeredBy(round, seat)
    return {
      seat: seat.seat,
      status: alive ? 'playing' : isIn(seat) ? 'returning' : 'out',
      size: seatSize(round, seat),
      score: seatScore(round, seat),
      gear,
      turbo,
      reverse,
      stopBudget: Math.ceil((stopBudget / fullBudget) * BUDGET_STEPS) / BUDGET_STEPS,
      lives: seat.lives,
      contacts,
    }
  })
  return {
    round: round.number,
    seconds: secondsIn(round.tick),
    wallsClosing: !round.outcome && flashingRing(round) !== undefined,
    seats: seats.sort((a, b) => a.seat - b.seat),
  }
}

/** The old figures if nothing in them has changed, so that a signal holding them stays quiet. */
export function refreshed(old: HudFigures, round: Round): HudFigures {
  const fresh = hudFigures(round)
  return JSON.stringify(fresh) === JSON.stringify(old) ? old : fresh
}
