import type { MatchSetup } from '../../core/engine/setup'
import type { MatchDetails, Moment, Replay } from '../../core/replay/replay'
import type { Mode } from '../../core/rules/read'

/** All that it takes to open the match screen. */
export interface MatchPlan {
  setup: MatchSetup
  details: MatchDetails
  /** Of the rule file, where there is one, for faults during play. */
  lines?: Mode['lines']
  /** Play goes on from the end of this, or from a moment in it, and starts paused. */
  resume?: { replay: Replay; until?: Moment }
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
  return { ...details, id: crypto.randomUUID(), startedAt: new Date().toISOString() }
}

export function rematchOf({ setup, details, lines }: MatchPlan): MatchPlan {
  return { setup: { ...setup, seed: newSeed() }, details: newDetails(details), lines }
}
