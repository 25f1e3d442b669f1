import { ANYONE } from '../engine/board'
import { FOOD_TRAITS, type FoodKind } from '../rules/food-kinds'
import { ownerOf, type FoodRule, type Formula } from '../rules/schema'

/** A number, or undefined where an expression decides or alike foods differ. */
type Amount = number | undefined

export type Supply = { way: 'kept' | 'once'; count: Amount } | { way: 'every'; seconds: number } | { way: 'sometimes' }

/** What a player needs to know about one sort of food in a mode. */
export interface FoodFacts {
  kind: FoodKind
  owner: ReturnType<typeof ownerOf>
  color: string | undefined
  value: Amount
  growth: Amount
  /** Only where they are not simply the growth. */
  points: Amount
  supply: Supply
  /** It goes away by itself. */
  fleeting: boolean
}

/** The seat whose food stands for all owners' in a picture. */
export function pictureSeat({ owner }: FoodFacts): number {
  return owner === 'anyone' ? ANYONE : 1
}

function amountOf(formula: Formula): Amount {
  return /^\s*-?\d+\s*$/.test(String(formula)) ? Number(formula) : undefined
}

function supplyOf({ keep = 1, every_s, when, spawn }: FoodRule): Supply {
  if (every_s !== undefined) return { way: 'every', seconds: every_s }
  if (when !== undefined && amountOf(when)) return { way: 'once', count: 1 }
  return when === undefined && spawn === undefined ? { way: 'kept', count: amountOf(keep) } : { way: 'sometimes' }
}

function factsOf(rule: FoodRule): FoodFacts {
  const { kind, color } = rule
  const { defaultValue, meal } = FOOD_TRAITS[kind]
  const value = meal && rule.spawn !== undefined ? undefined : amountOf(rule.value ?? defaultValue)
  const growth = rule.grow === undefined ? value : amountOf(rule.grow)
  const points = rule.points === undefined ? undefined : amountOf(rule.points)
  const fleeting = amountOf(rule.lasts_ms) !== 0
  return { kind, owner: ownerOf(rule), color, value, growth, points, supply: supplyOf(rule), fleeting }
}

function merged(a: FoodFacts, b: FoodFacts): FoodFacts {
  const shared = (key: 'value' | 'growth' | 'points'): Amount => (a[key] === b[key] ? a[key] : undefined)
  const counts = [a.supply, b.supply].map((supply) => ('count' in supply ? supply.count : undefined))
  const count = counts[0] === undefined || counts[1] === undefined ? undefined : counts[0] + counts[1]
  const supply = 'count' in a.supply ? { ...a.supply, count } : a.supply
  return { ...a, value: shared('value'), growth: shared('growth'), points: shared('points'), supply }
}

/** One entry for each sort of food: rules that differ only in their amounts are told as one. */
export function foodGuide(rules: readonly FoodRule[]): FoodFacts[] {
  const sorts = new Map<string, FoodFacts>()
  for (const facts of rules.map(factsOf)) {
    const sort = JSON.stringify([facts.kind, facts.owner, facts.fleeting, { ...facts.supply, count: 0 }])
    const earlier = sorts.get(sort)
    sorts.set(sort, earlier ? merged(earlier, facts) : facts)
  }
  return [...sorts.values()].filter(({ supply }) => !('count' in supply) || supply.count !== 0)
}
