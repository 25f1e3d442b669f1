import type { Arena, ArenaShelf } from '../arena/arena'
import type { Reading } from './read'

export const DEFAULT_MODE_ID = 'bundled/viboras.toml'

/** `opened` files came from the command line or were dropped on the window, and are listed until the app closes. */
export type ModeOrigin = 'bundled' | 'player' | 'opened'

export interface ModeEntry extends Reading {
  /** The origin, a slash and the file's name: `bundled/viboras.toml`, or `bundled/twists/fangs.toml`. Never a path. */
  id: string
  origin: ModeOrigin
  /** In a world of the player's, or one that was sent, it is `WORLD/NAME`. */
  fileName: string
}

export interface ArenaEntry extends Arena {
  name: string
}

/** All that the lobby can offer. */
export interface Library {
  /** Every rule file, of any of the three sorts below. One with errors counts as a mode. */
  files: ModeEntry[]
  modes: ModeEntry[]
  twists: ModeEntry[]
  challenges: ModeEntry[]
  arenas: ArenaEntry[]
}

/** The library as it crosses to the page: a little at a time, and as text, which is many times quicker to copy. */
export interface LibraryPart {
  /** A serial number for each file, in order. A file gets a new one whenever it changes. */
  serials: number[]
  /** Some of the `ModeEntry`s that the page lacks. */
  entries: [serial: number, json: string][]
  arenas: ArenaEntry[]
}

export function libraryOf(files: ModeEntry[], arenas: ArenaEntry[]): Library {
  const twists = files.filter(({ mode }) => mode?.rules.twist)
  const challenges = files.filter(({ mode }) => mode?.rules.challenge)
  const modes = files.filter(({ mode }) => !mode?.rules.twist && !mode?.rules.challenge)
  return { files, modes, twists, challenges, arenas }
}

export function shelfOf(arenas: readonly Arena[]): ArenaShelf {
  return new Map(arenas.map(({ id, map, wrap, look }) => [id, { id, map, wrap, ...(look && { look }) }]))
}

export function worldOf(fileName: string): string | undefined {
  return /^([^/]+)\//.exec(fileName)?.[1]
}

export function withoutWorld(fileName: string): string {
  return fileName.slice(fileName.indexOf('/') + 1)
}

export function inWorld(world: string | undefined, name: string): string {
  return world ? `${world}/${name}` : name
}

export function playerModeId(fileName: string): string {
  return `player/${fileName}`
}
