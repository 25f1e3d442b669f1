import { sumBy } from '../collections'
import type { MatchSetup } from '../engine/setup'
import type { Player } from './players'

/** Raised by a released fix that changes play. Replays of a lower revision must go on playing as they did. */
export const ENGINE_REVISION = 1

/** What is known about a match beyond what decides it. */
export interface MatchDetails {
  id: string
  modeId: string
  /** ISO 8601. */
  startedAt: string
  /** Percent of 120 ticks a real second. */
  speed: number
  players: Player[]
  /** Of a game of the day, as `2026-12-25`. */
  day?: string
  /** It began as a moment of another match, so it counts for nothing. */
  takenOver?: boolean
}

export interface RoundLog {
  /** Played so far. */
  ticks: number
  /** By snake id. */
  commands: string[]
  /** One for each HASH_TICKS played, with spaces between. */
  hashes: string
  /** After the last tick and any commands given since. */
  lastHash: string
  /** Only once the round is over: the seats that won it, if any. */
  winners?: number[]
}

/** A match so far: finished, it is a replay; unfinished, a saved match. */
export interface Replay {
  engine: number
  details: MatchDetails
  setup: MatchSetup
  rounds: RoundLog[]
}

/** Just after a tick, before the commands that follow it. Rounds count from 1. */
export interface Moment {
  round: number
  tick: number
}

export function ticksOf({ rounds }: { rounds: Pick<RoundLog, 'ticks'>[] }): number {
  return sumBy(rounds, ({ ticks }) => ticks)
}
