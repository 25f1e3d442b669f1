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
  'street',
  'pitch',
  'circus',
  'disco',
  'neon',
  'terminal',
] as const

export type SceneryName = (typeof SCENERIES)[number]
