import { clamp } from '../collections'
import { actionsOfFood, termOf, type Action, type Term } from '../rules/actions'
import { keyInfoAt, pathKey, valueAt, type Path } from '../rules/document'
import { attempt, compile } from '../rules/expression/compile'
import { treeOf } from '../rules/expression/parse'
import { FOOD_TRAITS } from '../rules/food-kinds'
import {
  DEFAULT_MONSTER_DELAY,
  DEFAULT_SNAKE_DELAY,
  ownerOf,
  type FoodRule,
  type Formula,
  type Rules,
} from '../rules/schema'
import { bindToRound } from './scope'
import type { Snake } from './snake'
import type { Round } from './state'

/** A key's value at this moment, clamped to its range. */
export type Ask = (round: Round, snake?: Snake, value?: number) => number

export interface FoodProgram {
  index: number
  rule: FoodRule
  owner: ReturnType<typeof ownerOf>
  value: Ask
  actions: Action<Ask>[]
  lastsMs: Ask
  keep: Ask
  when: Ask
  rearm: Ask
  spawn: Ask
}

/** The rules' expressions, ready to run. */
export interface Program {
  /** The file's own, in lower case. */
  variables: string[]
  init: Ask
  snakeDelay: Ask
  winWhen: Ask
  foods: FoodProgram[]
  /** What a food does that no `[[food]]` made: remains, or a rival's egg. */
  plainMeal: Action<Ask>[]
  monsterDelays: Ask[]
}

export function compileProgram(rules: Rules): Program {
  const variables: string[] = []
  const bindings = bindToRound(variables)

  function compileTerm({ formula: written, path = [], fallback = 0 }: Term): Ask {
    if (typeof written === 'number') return () => written

    const accepts = keyInfoAt(path)?.accepts
    const { low = -Infinity, high = Infinity } = accepts?.type === 'formula' ? accepts : {}
    const [evaluate, instead] = [written, fallback].map((formula) => compile(treeOf(formula), bindings))
    const key = pathKey(path)
    return (round, snake, value = 0) => {
      const scope = { round, snake, value }
      const result = attempt(evaluate, scope)
      if (result === undefined && !round.faults.includes(key)) {
        round.faults = [...round.faults, key]
        round.events.push({ tick: round.tick, type: 'rule-fault', key })
      }
      return clamp(result ?? instead(scope), low, high)
    }
  }

  const ask = (path: Path, fallback: Formula): Ask =>
    compileTerm(termOf(valueAt(rules, path) as Formula | undefined, path, fallback))

  const compileAction = (action: Action): Action<Ask> =>
    action.amount ? { ...action, amount: compileTerm(action.amount) } : action

  function compileFood(rule: FoodRule, index: number): FoodProgram {
    const key = (name: keyof FoodRule, fallback: Formula): Ask => ask(['food', index, name], fallback)
    const { defaults } = FOOD_TRAITS[rule.kind]
    return {
      index,
      rule,
      owner: ownerOf(rule),
      value: key('value', defaults.value),
      actions: actionsOfFood(rule, index).map(compileAction),
      lastsMs: key('lasts_ms', 0),
      keep: key('keep', defaults.keep),
      when: key('when', 0),
      rearm: key('rearm', 0),
      spawn: key('spawn', 0),
    }
  }

  return {
    variables,
    init: ask(['init'], 0),
    snakeDelay: ask(['snakes', 'delay_ms'], DEFAULT_SNAKE_DELAY),
    winWhen: ask(['round', 'win_when'], 0),
    foods: rules.food.map(compileFood),
    plainMeal: actionsOfFood({ kind: 'standard' }, 0).map(compileAction),
    monsterDelays: rules.monster.map((_, index) => ask(['monster', index, 'delay_ms'], DEFAULT_MONSTER_DELAY)),
  }
}
