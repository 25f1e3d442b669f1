import { bestBy, sumBy } from '../../collections'
import type { Values } from '../../rules/braces'
import { inEveryLanguage } from '../../rules/translations'
import { peek } from '../scripting/ask'
import { valuesIn } from '../scripting/showing'
import type { SeatState } from '../state/pieces'
import { isIn, seatRank, seatSize, sideScore, steeredBy } from '../state/standing'
import type { Round } from '../state/state'
import { hasOneSide } from './outcome'

/** How far a seat has come toward winning. */
export interface Goal {
  of: 'formula' | 'score' | 'size'
  reached: number
  target: number
}

/** A seat's goal; undefined where the mode has no figure to reach. */
export function goalOf(round: Round, seat: SeatState): Goal | undefined {
  const { progress, win_score, win_size } = round.rules.round
  if (progress !== undefined) {
    const [reached, target] = [round.program.progress, round.program.target].map((ask) =>
      peek(round, ask, steeredBy(round, seat)),
    )
    return { of: 'formula', reached, target }
  }
  if (win_score) return { of: 'score', reached: sideScore(round, seat.side), target: win_score }
  return win_size > 0 ? { of: 'size', reached: seatSize(round, seat), target: win_size } : undefined
}

/** The seats of the one side that is ahead of those still in, toward the goal or else by `rank_by`. None in a tie. */
export function leadersOf(round: Round): SeatState[] {
  const seats = round.seats.filter(isIn)
  const meritOf = (seat: SeatState): number =>
    goalOf(round, seat)?.reached ?? sumBy(seats, (each) => (each.side === seat.side ? seatRank(round, each) : 0))
  // With a `progress` of its own, each side of one against all may be counting something else.
  if (round.rules.round.teams === 'one-against-all' && round.rules.round.progress !== undefined) return []
  const best = bestBy(seats, meritOf)
  return best.every(({ side }) => side === best[0].side) && !hasOneSide(round) ? best : []
}

/** What the braces in the goal's words show. All read the same words, so a snake's values are the leader's. */
export function goalValues(round: Round): Values | undefined {
  const goals = inEveryLanguage(round.rules.round, 'goal')
  if (!goals.some((goal) => goal.includes('{'))) return undefined
  const [leader] = bestBy(round.seats, (seat) => goalOf(round, seat)?.reached ?? seatRank(round, seat))
  return valuesIn(round, goals, { snake: steeredBy(round, leader) })
}
