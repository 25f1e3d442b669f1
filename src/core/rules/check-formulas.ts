import type { Check } from './check'
import { nameFault } from './check-names'
import { healthFault, thingValueMeant } from './check-things'
import { parseExpression } from './expression/parse'
import { namesAssigned, nodesOf, QUERIES, type Name, type Query, type Whose } from './expression/tree'
import { snakeAsked } from './asking'
import { formulasOf, type WrittenFormula } from './formulas'
import { MAX_PROBLEMS } from './limits'
import { findNamed, namesGiven, resolverFor, type Meaning } from './names'
import { excerpt, type Fault } from './problem'
import type { Rules } from './schema'
import { suggest } from './suggest'
import { BUILTINS, canBeVariable, type Subject } from './variables'
import { EVENT_TRAITS, eventHas, type Named } from './vocabulary'

const KEYS_WITH: Record<Subject, string[]> = {
  snake: ['[snakes] delay_ms', 'win_when', 'grow', 'points', '[[on]]'],
  food: ['grow', 'points', 'lasts_ms'],
  event: ['[[on]]'],
  thing: ['[[on]]'],
  target: ['[[on]]'],
}
/** The action that does what assigning a built-in name tries to. */
const ACTIONS_FOR: Partial<Record<string, string>> = {
  score: 'points',
  size: 'grow',
  growing: 'grow',
  lives: 'lives',
  x: 'warp',
  y: 'warp',
}
const MOST_SUGGESTED_VARIABLES = 100

/** Names that stand before an `=` in text that does not parse: their other uses are not a second mistake. */
function seemAssigned(text: string): string[] {
  return [
    ...text
      .slice(0, 4000)
      .toLowerCase()
      .matchAll(/(?<![\p{L}\w])([\p{L}\w]+)\s*[-+*/%&|^]?=(?!=)/gu),
  ].map((match) => match[1])
}

/** Whether the subject is missing from this key; in a rule, that depends on its event. */
function scopeFault(
  { rules }: Check,
  { path, subjects }: WrittenFormula,
  needs: Subject,
  name: string,
): Fault | undefined {
  if (!subjects.includes(needs)) return { code: 'name-out-of-scope', name, keys: KEYS_WITH[needs] }
  const { event, who = 'me' } = (path[0] === 'on' && rules.on?.[Number(path[1])]) || {}
  if (!event) return undefined
  const { nobody, value } = EVENT_TRAITS[event]
  if (needs === 'thing' || needs === 'target' ? !eventHas(event, needs) : needs === 'food' && !value)
    return { code: 'not-for-event', key: name, event }
  return needs === 'snake' && nobody && (path[2] === 'if' || who === 'me')
    ? { code: 'needs-who', key: name, event }
    : undefined
}

function otherFault({ on }: Rules, { path }: WrittenFormula, { name }: Name): Fault | undefined {
  const event = on?.[Number(path[1])]?.event
  return name === 'other' && event && !EVENT_TRAITS[event].other
    ? { code: 'not-for-event', key: 'distance(other)', event }
    : undefined
}

/** Suggests the query that a bare name was meant as, such as `has(it)` for `it`. */
function queryFor(rules: Rules, name: string): string | undefined {
  const [sort] = findNamed(rules, name) ?? []
  return sort && `${sort === 'power' ? 'has' : sort === 'zone' ? 'in' : 'count'}(${name})`
}

/** Outside a rule, `me` is the snake that the key is asked about. */
const subjectOf = (whose: Whose, { path }: WrittenFormula): Subject =>
  whose === 'subject' || (whose === 'me' && path[0] !== 'on') ? 'snake' : 'event'

function needsOf(meaning: Meaning, formula: WrittenFormula): Subject | undefined {
  if (meaning.is === 'variable' || meaning.is === 'constant') return undefined
  return meaning.is === 'builtin' && meaning.builtin.needs !== 'snake'
    ? meaning.builtin.needs
    : subjectOf(meaning.whose, formula)
}

export function checkFormulas(check: Check): void {
  const { rules } = check
  const parsedOf = new Map(formulasOf(rules).map(({ text }) => [text, parseExpression(text)]))
  const own = new Set<string>()
  const resolve = resolverFor(rules, ({ text }) => {
    const parsed = parsedOf.get(text)
    const targets = parsed?.ok ? namesAssigned(parsed.tree).map(({ name }) => name) : seemAssigned(text)
    for (const name of targets) own.add(name)
    return targets
  })
  const known = [
    ...[...BUILTINS.values()].map(({ spelling }) => spelling),
    ...[...namesGiven(rules, 'meter'), ...namesGiven(rules, 'option')].flatMap((name) => name ?? []),
    ...[...own].filter((name) => resolve(name)).slice(0, MOST_SUGGESTED_VARIABLES),
  ]
  let unknownCount = 0

  function readFault(formula: WrittenFormula, { name, spelling }: Name): Fault | undefined {
    const meaning = resolve(name)
    const needs = meaning && needsOf(meaning, formula)
    // A line that could not be read may be the one that makes this name the file's own.
    if (check.inDoubt(['init']) && canBeVariable(name)) return undefined
    if (meaning) return needs && scopeFault(check, formula, needs, spelling)
    if (check.inDoubt(['meter']) || check.inDoubt(['option']) || unknownCount++ > MAX_PROBLEMS) return undefined
    const suggestion =
      queryFor(rules, name) ??
      thingValueMeant(rules, formula.path, name) ??
      suggest(name, [...known, ...(formula.words ?? [])])
    return { code: 'unknown-name', name: excerpt(spelling), suggestion }
  }

  function writeFault(formula: WrittenFormula, target: Name): Fault | undefined {
    const meaning = resolve(target.name)
    if (findNamed(rules, target.name, ['option'])) return { code: 'read-only-name', name: target.spelling }
    if (meaning?.is !== 'builtin') return readFault(formula, target)
    const { builtin } = meaning
    const isStatement = formula.path.at(-1) === 'do'
    if (builtin.of === 'thing' && isStatement && (builtin.name === 'value' || builtin.name === 'health')) {
      const rule = rules.on![Number(formula.path[1])]
      const idle = builtin.name === 'health' ? healthFault(check, rule, builtin.needs) : undefined
      return readFault(formula, target) ?? idle
    }
    const action = isStatement && builtin.of !== 'thing' ? ACTIONS_FOR[builtin.name] : undefined
    return action
      ? { code: 'needs-action', name: target.spelling, action }
      : { code: 'read-only-name', name: target.spelling }
  }

  function checkAsked(formula: WrittenFormula, { name, at }: Name, of: readonly Named[]): void {
    const unknown = unknownCount <= MAX_PROBLEMS && nameFault(check, name, of)
    if (unknown && ++unknownCount) check.reportValue(formula.path, unknown, at)
  }

  function checkQuery(formula: WrittenFormula, query: Query): void {
    const { callee, whose, about, within, at } = query
    const { of, needsSnake, usage } = QUERIES[callee]
    const picksSnake = whose !== 'subject' && (callee === 'cells' || within)
    const fault = (needsSnake || picksSnake) && scopeFault(check, formula, subjectOf(whose, formula), usage)
    if (fault) check.reportValue(formula.path, fault, at)
    if (snakeAsked(rules, query)) {
      const missing = scopeFault(check, formula, 'event', about.spelling) ?? otherFault(rules, formula, about)
      if (missing) check.reportValue(formula.path, missing, about.at)
    } else checkAsked(formula, about, within ? of.filter((sort) => sort !== 'power' && sort !== 'zone') : of)
    if (within) checkAsked(formula, within, ['zone'])
  }

  for (const formula of formulasOf(rules)) {
    const parsed = parsedOf.get(formula.text)
    if (parsed && !parsed.ok) check.reportValue(formula.path, parsed.fault, parsed.at)
    for (const node of parsed?.ok ? nodesOf(parsed.tree) : []) {
      if (node.type === 'query') checkQuery(formula, node)
      const name = node.type === 'assign' ? node.target : node.type === 'name' && node
      const fault = name && (name === node ? readFault : writeFault)(formula, name)
      if (fault) check.reportValue(formula.path, fault, name.at)
    }
  }
}
