import type { Rails } from '../../core/bots/rails'
import type { RoundEvent } from '../../core/engine/state/events'
import type { Round } from '../../core/engine/state/state'
import type { Language } from '../../core/languages'
import type { Player } from '../../core/replay/players'
import type { Theme } from '../../core/stored/settings'
import type { Catalogue } from '../../core/text/catalogue'
import type { Ghost } from './draw-ghost'

export interface ArenaOptions {
  theme: Theme
  reducedMotion: boolean
  /** The language for a rule file's own words. */
  language: Language
  /** The words on the tags over heads. */
  gearNames: Catalogue['game']['gears']
}

/** A person who may be looking for their snake. */
export interface Seeker {
  seat: number
  /** Their snake is pointed out while this holds, and for a moment after. */
  isLost: boolean
  /** Something over the arena points it out already. */
  isTagged?: boolean
  /** When they last pressed a key that the snake should answer. */
  tappedAt?: number
}

export interface Scene {
  round: Round
  /** How much of the next tick has passed, from 0 to 1. */
  fraction: number
  /** Time that effects move on by. It is 0 in a pause and less than real time in slow motion. */
  elapsedMs: number
  seekers?: readonly Seeker[]
  /** A head looks toward a turn that they hold, as toward any other that waits. */
  rails?: Rails
  /** A best run to race against. */
  ghost?: Ghost
  /** What each seat's snake wears: its hat, colour and pattern. */
  hats?: readonly Pick<Player, 'seat' | 'hat' | 'color' | 'pattern'>[]
}

/** A round drawn inside an element, as large as fits and centred. It has no clock of its own. */
export interface ArenaView {
  /** Starts the effects of one tick's events. Call it before the round moves on. */
  show(events: readonly RoundEvent[], round: Round, hats?: Scene['hats']): void
  /** Returns whether effects are still running. Another `round` object than last time drops them all. */
  draw(scene: Scene): boolean
  /** Tells how long the last frame really took. While frames are late, a graphics card draws fewer pixels. */
  pace(frameMs: number): void
  configure(options: ArenaOptions): void
  destroy(): void
}
