import type { Hat } from '../replay/players'
import type { Settings } from '../stored/settings'
import { MOST_HAT_OWNERS } from '../stored/settings'

/** Each is earned with so many levels that have a medal. All other hats are there from the start. */
export const MEDAL_HATS: readonly { hat: Hat; medals: number }[] = [
  { hat: 'propeller', medals: 5 },
  { hat: 'pirate', medals: 12 },
  { hat: 'viking', medals: 20 },
  { hat: 'wizard', medals: 30 },
  { hat: 'halo', medals: 40 },
]

/** A hat stays with a name, however it is typed, or with a seat while that has none. */
export function wearerOf(name: string, seat: number): string {
  return name.trim().toLowerCase() || `#${seat}`
}

export function hatOf(hats: Settings['hats'], wearer: string): Hat | undefined {
  return hats.find((each) => each.wearer === wearer)?.hat
}

/** Those who chose longest ago are forgotten first. */
export function withHat(hats: Settings['hats'], wearer: string, hat: Hat | undefined): Settings['hats'] {
  return [...hats.filter((each) => each.wearer !== wearer), ...(hat ? [{ wearer, hat }] : [])].slice(-MOST_HAT_OWNERS)
}
