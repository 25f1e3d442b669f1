import type { Path } from './document'
import { FOOD_TRAITS } from './food-kinds'
import { findNamed } from './names'
import type { FoodRule, Formula, OnRule, Rules } from './schema'
import { IMPLIED } from './vocabulary'

/** A number that is worked out when it is needed. */
export interface Term {
  formula: Formula
  /** The key that it was written in, which gives it its range. */
  path?: Path
  /** What stands in if it divides by zero; 0 if left out. */
  fallback?: Formula
}

/** Actions that add so many to something; below 0 they take away. */
export const GAINS = ['points', 'grow', 'lives', 'turbo', 'reverse'] as const
export type Gain = (typeof GAINS)[number]
export const isGain = (type: string): type is Gain => GAINS.some((gain) => gain === type)

/** The keys of a rule that act, in the order that they run. */
export const ACTION_KEYS = [
  'do',
  ...GAINS,
  'take',
  'give',
  'pass',
  'flip',
  'warp',
  'place',
  'clear',
  'say',
  'crash',
  'win',
] as const

/** Something that is done. The engine runs these, bots try them, and the lobby words them. Names are as written. */
export type Action<Amount = Term> = { amount?: Amount; forMs?: Amount } & (
  | { type: 'do' | Gain; amount: Amount }
  | { type: 'lay-egg' | 'flip' | 'crash' | 'win' }
  | { type: 'take' | 'give' | 'pass'; power: string }
  | { type: 'warp'; to: string }
  /** Its `amount` is the count. */
  | { type: 'place'; thing: string; where: string; radius: number }
  | { type: 'clear'; thing: string }
  /** The words are those of this `[[on]]`. */
  | { type: 'say'; rule: number }
)

/** A rule that reacts: an `[[on]]`, or what a food's `give` is short for. */
export interface Reaction {
  /** Its place among the `[[on]]`; none for a food's. */
  index?: number
  rule: OnRule
  /** The indices of the food, zone and power that narrow its event. */
  food?: number
  zone?: number
  power?: number
  actions: Action[]
}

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

function powerActions(type: 'take' | 'give' | 'pass', names: string | string[] = [], forMs?: Term): Action[] {
  return [names].flat().map((power) => ({ type, power, forMs }))
}

export function actionsOfRule(rule: OnRule, index: number): Action[] {
  const term = (key: 'do' | Gain | 'count' | 'for_ms', fallback?: number): Term | undefined =>
    rule[key] === undefined ? undefined : termOf(rule[key], ['on', index, key], fallback)
  const { warp, place, clear, say, where = IMPLIED.on.where, radius = 0 } = rule
  const forMs = term('for_ms')
  return ACTION_KEYS.flatMap((type): Action | Action[] => {
    switch (type) {
      case 'take':
      case 'give':
      case 'pass':
        return powerActions(type, rule[type], type === 'give' ? forMs : undefined)
      case 'flip':
      case 'crash':
      case 'win':
        return rule[type] ? { type } : []
      case 'warp':
        return warp ? { type, to: warp } : []
      case 'place':
        return place ? { type, thing: place, where, radius, amount: term('count', 1), forMs } : []
      case 'clear':
        return clear ? { type, thing: clear } : []
      case 'say':
        return say ? { type, rule: index } : []
      default: {
        const amount = term(type)
        return amount ? { type, amount } : []
      }
    }
  })
}

export function needsSnake(action: Action<unknown>): boolean {
  if (action.type === 'place') return action.where === 'behind' || action.where === 'body'
  return action.type !== 'do' && action.type !== 'clear' && action.type !== 'say'
}

/** In the order that they run. */
export function reactionsOf(rules: Rules): Reaction[] {
  const gifts = rules.food.flatMap(({ give, for_ms }, food): Reaction[] => {
    const forMs = for_ms === undefined ? undefined : termOf(for_ms, ['food', food, 'for_ms'])
    return give ? [{ rule: { event: 'eat', give, for_ms }, food, actions: powerActions('give', give, forMs) }] : []
  })
  const written = (rules.on ?? []).map((rule, index): Reaction => {
    const [food, zone, power] = (['food', 'zone', 'power'] as const).map((sort) =>
      rule[sort] === undefined ? undefined : findNamed(rules, rule[sort], [sort])?.[1],
    )
    return { index, rule, food, zone, power, actions: actionsOfRule(rule, index) }
  })
  return [...gifts, ...written]
}
