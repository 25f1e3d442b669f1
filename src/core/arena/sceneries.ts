export const SCENERIES = ['night', 'garden'] as const

export type SceneryName = (typeof SCENERIES)[number]
