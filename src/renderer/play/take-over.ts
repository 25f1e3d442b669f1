import type { Player } from '../../core/replay/players'
import { recordAgain } from '../../core/replay/recording'
import { setupOf, type Moment, type Replay } from '../../core/replay/replay'
import type { Skill } from '../../core/rules/schema'
import type { Work } from '../../core/work'
import { newDetails, type MatchPlan } from './plan'

export type Taker = Skill | 'person'

/** People where people played. If none of them is still in, the first changes places with a bot that is. */
export function firstTakers(players: readonly Player[], seatsIn: readonly number[]): Taker[] {
  const takers = players.map(({ bot }): Taker => bot ?? 'person')
  const stillIn = players.flatMap(({ seat }, index) => (seatsIn.includes(seat) ? [index] : []))
  if (stillIn.length === 0 || stillIn.some((index) => takers[index] === 'person')) return takers
  const [from, to] = [takers.indexOf('person'), stillIn[0]]
  return (from < 0 ? takers : takers.with(from, takers[to])).with(to, 'person')
}

/** A new match that goes on from a moment of a replay, in that replay's engine, with these players in its seats. */
export function* planTakeOver(replay: Replay, until: Moment, players: Player[]): Work<MatchPlan> {
  const { modeId, speed, trial } = replay.details
  const recording = yield* recordAgain(replay, until)
  const details = newDetails({ modeId, speed, players, trial, takenOver: true, takenOverAt: until })
  return { setup: setupOf(replay), details, resume: { recording, isSaved: false } }
}
