import type { SceneryName } from './sceneries'

export const MAX_WIDTH = 128
export const MAX_HEIGHT = 63
export const MAX_CELLS = MAX_WIDTH * MAX_HEIGHT

/** The playable cells, as rows of a map. */
export interface Arena {
  /** A bundled arena's file name; empty for a mode's own. */
  id: string
  map: string[]
  wrap: boolean
  look?: SceneryName
}

/** The bundled arenas by id. */
export type ArenaShelf = ReadonlyMap<string, Arena>

export function openArena(width: number, height: number, wrap = false): Arena {
  return { id: '', map: Array<string>(height).fill('.'.repeat(width)), wrap }
}
