import type { ModeEntry } from '../rules/library'
import type { Level } from './level'
import { BUNDLED_LEVELS } from './progress'

/** A bundled level's file is named for its world, its place and itself: `2-2-market-day.toml`. */
const WORLDS = [
  { name: 'garden', opensAt: 0 },
  { name: 'farm', opensAt: 3 },
  { name: 'castle', opensAt: 8 },
  { name: 'ice', opensAt: 13 },
  { name: 'volcano', opensAt: 18 },
  { name: 'circus', opensAt: 0 },
] as const

export interface World {
  name: (typeof WORLDS)[number]['name'] | 'own'
  /** The medals that it takes. */
  opensAt: number
  levels: Level[]
}

/** The player's own challenges come last, if there are any. */
export function worldsOf(challenges: readonly ModeEntry[]): World[] {
  const levels = challenges.flatMap(({ id, mode }) => (mode ? [{ id, mode }] : []))
  const worlds: World[] = [
    ...WORLDS.map((world, index) => ({
      ...world,
      levels: levels.filter(({ id }) => id.startsWith(`${BUNDLED_LEVELS}${index + 1}-`)),
    })),
    { name: 'own', opensAt: 0, levels: levels.filter(({ id }) => !id.startsWith(BUNDLED_LEVELS)) },
  ]
  return worlds.filter((world) => world.levels.length > 0)
}

/** The next in its world, or else the first of the world that it leads to, if that is open. */
export function levelAfter(worlds: World[], id: string, medals: number): Level | undefined {
  const index = worlds.findIndex(({ levels }) => levels.some((level) => level.id === id))
  if (index < 0) return undefined
  const { levels, opensAt } = worlds[index]
  const onward = worlds.at(index + 1)
  const leadsOn = onward && onward.opensAt > opensAt && onward.opensAt <= medals
  return levels.at(levels.findIndex((level) => level.id === id) + 1) ?? (leadsOn ? onward.levels[0] : undefined)
}
