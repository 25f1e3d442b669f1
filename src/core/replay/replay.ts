import type { MatchSetup } from '../engine/setup'
import type { Skill } from '../rules/schema'
import type { Steering } from '../stored/settings'

export interface Player {
  seat: number
  /** Empty if none was given. */
  name: string
  /** None for a person. */
  bot?: Skill
  steering: Steering
}

/** What is known about a match beyond what decides it. */
export interface MatchDetails {
  id: string
  modeId: string
  /** ISO 8601. */
  startedAt: string
  /** Percent of 120 ticks a real second. */
  speed: number
  players: Player[]
}

export interface RoundLog {
  /** Played so far. */
  ticks: number
  /** By snake id. */
  commands: string[]
  /** One for each HASH_TICKS played. */
  hashes: string[]
  /** After the last tick and any commands given since. */
  lastHash: string
}

/** A match so far: finished, it is a replay; unfinished, a saved match. */
export interface Replay {
  details: MatchDetails
  setup: MatchSetup
  rounds: RoundLog[]
}

/** Just after a tick, before the commands that follow it. Rounds count from 1. */
export interface Moment {
  round: number
  tick: number
}
