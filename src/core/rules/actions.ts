import type { Path } from './document'
import { FOOD_TRAITS } from './food-kinds'
import type { FoodRule, Formula } from './schema'

/** A number that is worked out when it is needed. */
export interface Term {
  formula: Formula
  /** The key that it was written in, which gives it its range. */
  path?: Path
  /** What stands in if it divides by zero; 0 if left out. */
  fallback?: Formula
}

export const GAINS = ['points', 'grow', 'turbo', 'reverse'] as const
export type Gain = (typeof GAINS)[number]

/** Something done to a snake. The engine runs these, bots try them, and the lobby words them. */
export type Action<Amount = Term> = { type: Gain; amount: Amount } | { type: 'lay-egg'; amount?: undefined }

export function termOf(written: Formula | undefined, path: Path, fallback: Formula = 0): Term {
  return { formula: written ?? fallback, path, fallback }
}

/** What eating a food does, in order. */
export function actionsOfFood(rule: Pick<FoodRule, 'kind' | 'grow' | 'points'>, index: number): Action[] {
  const { actions, defaults } = FOOD_TRAITS[rule.kind]
  const gain = (type: 'grow' | 'points'): Action => ({
    type,
    amount: termOf(rule[type], ['food', index, type], defaults[type]),
  })
  return [...actions, gain('grow'), gain('points')]
}
