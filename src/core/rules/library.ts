import type { Arena, ArenaShelf } from '../arena/arena'
import type { Reading } from './read'

export const DEFAULT_MODE_ID = 'bundled/viboras.toml'

/** `opened` files came from the command line or were dropped on the window, and are listed until the app closes. */
export type ModeOrigin = 'bundled' | 'player' | 'opened'

export interface ModeEntry extends Reading {
  /** The origin, a slash and the file's name: `bundled/viboras.toml`. Never a path. */
  id: string
  origin: ModeOrigin
  fileName: string
}

export interface ArenaEntry extends Arena {
  name: string
  es?: { name?: string }
}

/** All that the lobby can offer. */
export interface Library {
  modes: ModeEntry[]
  arenas: ArenaEntry[]
}

export function shelfOf(arenas: readonly Arena[]): ArenaShelf {
  return new Map(arenas.map(({ id, map, wrap }) => [id, { id, map, wrap }]))
}

export function playerModeId(fileName: string): string {
  return `player/${fileName}`
}
