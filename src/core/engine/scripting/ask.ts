import { clamp, sumBy } from '../../collections'
import type { Term } from '../../rules/actions'
import { keyInfoAt, pathKey } from '../../rules/document'
import { attempt, compile, type Bindings } from '../../rules/expression/compile'
import { treeOf } from '../../rules/expression/parse'
import { nodesOf, type Expression } from '../../rules/expression/tree'
import { afford, renewEffort } from '../state/effort'
import type { Happening } from '../state/pieces'
import { shallowRound, shallowSeat } from '../state/shallow'
import type { Snake } from '../state/snake'
import type { Ask, Round, Scope } from '../state/state'

/** Assigning, calling and drawing take longer than an operator. */
const effortOf = ({ type }: Expression): number =>
  type === 'call' || type === 'assign' ? 6 : type === 'number' ? 1 : 2

const THROW_EFFORT = 300

export function compileTerm({ formula, path = [], fallback = 0 }: Term, bindings: Bindings<Scope>): Ask {
  if (typeof formula === 'number') return () => formula

  const accepts = keyInfoAt(path)?.accepts
  const { low = -Infinity, high = Infinity } = accepts?.type === 'formula' ? accepts : {}
  const [evaluate, instead] = [formula, fallback].map((each) => compile(treeOf(each), bindings))
  const cost = sumBy(nodesOf(treeOf(formula)), effortOf)
  const key = pathKey(path)
  return (round, snake, value = 0, happening) => {
    const scope = { round, snake, value, happening }
    if (!afford(round, cost)) return clamp(instead(scope), low, high)
    const result = attempt(evaluate, scope)
    if (result === undefined) {
      round.effort -= THROW_EFFORT
      if (!round.faults.includes(key)) {
        round.faults = [...round.faults, key]
        round.events.push({ tick: round.tick, type: 'rule-fault', key })
      }
    }
    return result !== undefined && result >= low && result <= high ? result : clamp(result ?? instead(scope), low, high)
  }
}

/** A copy on which expressions may assign and draw, and the round stays as it is. */
export function scratchOf(round: Round): Round {
  const copy = shallowRound(round)
  copy.seats = round.seats.map(shallowSeat)
  copy.chance = round.chance.clone()
  copy.variables = round.variables.slice()
  copy.events = []
  renewEffort(copy)
  return copy
}

/** Evaluates an expression for someone who only watches. */
export function peek(round: Round, ask: Ask, snake?: Snake, happening?: Happening): number {
  return ask(scratchOf(round), snake, happening?.value, happening)
}
