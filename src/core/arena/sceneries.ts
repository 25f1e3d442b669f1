/** What `[arena] look` may name. A scenery is seen and heard, and changes nothing in play. */
export const SCENERIES = [
  'night',
  'garden',
  'farm',
  'jungle',
  'desert',
  'sea',
  'ice',
  'volcano',
  'cave',
  'space',
  'castle',
  'graveyard',
  'attic',
  'kitchen',
  'picnic',
  'playground',
  'street',
  'pitch',
  'track',
  'circus',
  'disco',
  'neon',
  'terminal',
  'phone',
] as const

export type SceneryName = (typeof SCENERIES)[number]
