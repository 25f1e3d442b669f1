import type { MatchSetup } from '../../core/engine/setup'
import type { Player } from '../../core/replay/players'
import type { Recording } from '../../core/replay/recording'
import { setupOf, type MatchDetails, type Moment, type Replay } from '../../core/replay/replay'
import type { Mode } from '../../core/rules/read'
import { dayOf, seedOfDay } from '../../core/stats/day'

/** All that it takes to open the match screen. */
export interface MatchPlan {
  setup: MatchSetup
  details: MatchDetails
  /** Of the rule file, where there is one, for faults during play. */
  lines?: Mode['lines']
  /** Play goes on from a saved match, paused, or from a moment of a replay. */
  resume?: { recording: Recording } | { replay: Replay; until: Moment }
}

export function isContinued({ resume }: MatchPlan): boolean {
  return resume !== undefined && 'recording' in resume
}

let fixedSeed: number | undefined

/** With `--seed`, every match has that seed. */
export function fixSeed(seed: number | undefined): void {
  fixedSeed = seed
}

export function newSeed(): number {
  return fixedSeed ?? crypto.getRandomValues(new Uint32Array(1))[0]
}

export function newDetails(details: Omit<MatchDetails, 'id' | 'startedAt'>): MatchDetails {
  const now = new Date()
  // It names the match's files, which then sort by day.
  return { ...details, id: `${dayOf(now)}-${crypto.randomUUID().slice(-12)}`, startedAt: now.toISOString() }
}

/** A new match that goes on from a moment of a replay, with these players in its seats. */
export function planTakeOver(replay: Replay, until: Moment, players: Player[]): MatchPlan {
  const { modeId, speed } = replay.details
  const details = newDetails({ modeId, speed, players, takenOver: true })
  return { setup: setupOf(replay), details, resume: { replay, until } }
}

/** A take-over starts again from its moment, and a game of the day is that of today. */
export function rematchOf({ setup, details, lines, resume }: MatchPlan): MatchPlan {
  if (resume && 'until' in resume) return planTakeOver(resume.replay, resume.until, details.players)
  const { modeId, speed, players } = details
  const day = details.day && dayOf(new Date())
  const seed = day ? seedOfDay(day) : newSeed()
  return { setup: { ...setup, seed }, details: newDetails({ modeId, speed, players, day }), lines }
}
