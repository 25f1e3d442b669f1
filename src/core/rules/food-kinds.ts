export const FOOD_KINDS = ['standard', 'reserved', 'boost', 'turbo', 'reverse', 'shrink', 'egg'] as const

export type FoodKind = (typeof FOOD_KINDS)[number]

export interface FoodTraits {
  defaultValue: number
  low: number
  high: number
  /** Plain nourishment: it shows a value above 1, and `spawn` gives it its value. */
  meal: boolean
}

const meal = (defaultValue: number): FoodTraits => ({ defaultValue, low: 1, high: 9, meal: true })
const pickup = (defaultValue: number): FoodTraits => ({ defaultValue, low: 0, high: 999, meal: false })

export const FOOD_TRAITS: Record<FoodKind, FoodTraits> = {
  standard: meal(1),
  reserved: meal(1),
  boost: meal(5),
  turbo: pickup(0),
  reverse: pickup(0),
  shrink: pickup(3),
  egg: pickup(0),
}
