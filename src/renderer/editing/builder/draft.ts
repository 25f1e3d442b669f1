import { LANGUAGE_KEYS } from '../../../core/languages'
import { ACTION_KEYS } from '../../../core/rules/actions'
import { faultsIn, type PlacedFault } from '../../../core/rules/check'
import { checkFormulas } from '../../../core/rules/check-formulas'
import { checkNames } from '../../../core/rules/check-names'
import { checkReactions } from '../../../core/rules/check-reactions'
import { checkThings } from '../../../core/rules/check-things'
import { parseExpression } from '../../../core/rules/expression/parse'
import { namesAsked, nodesOf, splitWhose } from '../../../core/rules/expression/tree'
import { changed, clausesOf, withClauses, type ClauseKey } from '../../../core/rules/forms'
import { formulasOf, keysOfType } from '../../../core/rules/formulas'
import { on } from '../../../core/rules/reacting-keys'
import { rulesSchema, type OnRule, type Rules } from '../../../core/rules/schema'
import { isLanguageKey } from '../../../core/rules/translations'
import { EVENT_TRAITS, NAMED, type EventName, type Named } from '../../../core/rules/vocabulary'
import type { Catalogue } from '../../../core/text/catalogue'
import { addTable, type Entry } from '../edits'
import { editItem, spelt } from '../items'
import {
  hasRoomFor,
  ownNames,
  thingsFor,
  unsupplied,
  withThing,
  type OwnNames,
  type Room,
  type NamedItem,
} from '../named-items'

/** A rule on its way into a file. Of its `things`, those that the file lacks are made if the rule names them. */
export interface Draft extends OwnNames {
  rule: OnRule
  /** The sorts of which the file can hold one more. */
  roomy: Named[]
  room: Room
}

const EMPTY = rulesSchema.parse({})
/** Keys that only narrow an event or say how an action is done, and are removed with that event or action. */
const DEPENDENT = [
  ...['every_s', 'every_ms', 'food', 'thing', 'target', 'zone', 'power'],
  ...['for_ms', 'count', 'where', 'radius', 'shape', 'label', ...LANGUAGE_KEYS],
]
/** Without a rest, a tap would never shift gear, and would fire as fast as a finger can. */
const ACTION_REST_MS = 500

/** The keys of a thing that its name in words comes from, and those that the check of a rule reads. */
const TOLD = ['kind', 'look', 'label', ...LANGUAGE_KEYS, 'home', 'health']

export function startDraft(rules: Rules, index: number | undefined, text: Catalogue, room: Room): Draft {
  return {
    rule: rules.on?.[index ?? -1] ?? { event: 'eat' },
    things: thingsFor(rules, text, room),
    variables: ownNames(rules).variables,
    roomy: NAMED.filter((sort) => hasRoomFor(rules, sort)),
    room,
  }
}

/** A mode with only this rule and the things that it may name, without their formulas, for a quick check. */
export function modeAround({ rule = {}, things, variables = [] }: Pick<Draft, 'things'> & Partial<Draft>): Rules {
  const all = (sort: Named, least = {}): object[] =>
    things
      .filter((thing) => thing.sort === sort)
      .map(({ name, keys }) => ({
        ...least,
        name,
        ...Object.fromEntries(Object.entries(keys).filter(([key]) => TOLD.includes(key))),
      }))
  return {
    ...EMPTY,
    init: variables.map((name) => `${name} = 0`).join(', ') || undefined,
    food: all('food', EMPTY.food[0]) as Rules['food'],
    thing: all('thing'),
    option: all('option'),
    power: all('power'),
    zone: all('zone'),
    meter: all('meter'),
    on: [rule],
  }
}

function faultsOf(draft: Draft): PlacedFault[] {
  return faultsIn(modeAround(draft), [checkNames, checkFormulas, checkReactions, checkThings]).filter(
    ({ path }) => path[0] === 'on',
  )
}

/** A key that is merely not chosen yet is no mistake. */
const isLack = ({ code }: PlacedFault): boolean => code === 'no-action' || code === 'missing-key'

/** A menu compares each of its options with the same draft. */
const knownMistakes = new WeakMap<Draft, PlacedFault[]>()

function mistakesOf(draft: Draft): PlacedFault[] {
  const mistakes = knownMistakes.get(draft) ?? faultsOf(draft).filter((fault) => !isLack(fault))
  knownMistakes.set(draft, mistakes)
  return mistakes
}

/** A name that will not do is a mistake to refuse, not a key to drop. */
const BAD_NAMES: PlacedFault['code'][] = ['unknown-thing', 'no-health']

function withoutOrphans(draft: Draft): Draft {
  const orphans = mistakesOf(draft).flatMap(({ code, path: [table, , key] }) =>
    table === 'on' && DEPENDENT.includes(String(key)) && !BAD_NAMES.includes(code) ? [[key, undefined]] : [],
  )
  return orphans.length > 0 ? { ...draft, rule: changed(draft.rule, Object.fromEntries(orphans) as OnRule) } : draft
}

/** The draft with this rule in place of its own, or nothing if the check would find more mistakes in the new rule. */
export function tried(draft: Draft, rule: OnRule, allowed = mistakesOf(draft).length): Draft | undefined {
  const next = withoutOrphans({ ...draft, rule })
  // New paint has no cells unless the rule puts it down.
  const idle = thingsNamed(next).filter(({ ready, name }) => ready === 'ink' && name !== rule.place)
  return on.safeParse(next.rule).success && mistakesOf(next).length + idle.length <= allowed ? next : undefined
}

/** Like `tried`, but if `me` will not do for an action, picks other snakes to act on. */
export function triedOnAnyone(draft: Draft, rule: OnRule, allowed?: number): Draft | undefined {
  const others = (rule.who ?? 'me') === 'me' ? (['other', rule.pass ? 'rivals' : 'random'] as const) : []
  return others.reduce((found, who) => found ?? tried(draft, { ...rule, who }, allowed), tried(draft, rule, allowed))
}

/** The draft with another event, keeping as much of the rule as suits that event. */
export function withEvent(draft: Draft, event: EventName): Draft {
  const { rule } = draft
  if (event === rule.event) return draft
  const isTimed = EVENT_TRAITS[event].keys?.includes('every_s') && rule.every_ms === undefined
  const keys: ClauseKey[] = ['if', ...ACTION_KEYS, 'only']
  const cleared = Object.fromEntries([...keys, ...DEPENDENT, 'who'].map((key) => [key, undefined]))
  const rest_ms =
    event === 'action' ? (rule.rest_ms ?? ACTION_REST_MS) : rule.event === 'action' ? undefined : rule.rest_ms
  let next = {
    ...draft,
    rule: changed(rule, { ...cleared, event, every_s: isTimed ? 1 : undefined, rest_ms: undefined }),
  }
  const keep = (wanted: OnRule, attempt = tried): void => void (next = attempt(next, wanted, 0) ?? next)

  keep(changed(next.rule, { rest_ms }))
  if (rule.who) keep({ ...next.rule, who: rule.who })
  for (const key of keys) {
    const clauses = clausesOf(rule, key)
    // `where` decides whether placing needs a snake.
    const base = changed(next.rule, { where: key === 'place' ? rule.where : next.rule.where })
    if (clauses.length > 0) keep({ ...base, [key]: rule[key] }, key === 'if' ? tried : triedOnAnyone)
    if (next.rule[key] !== undefined) continue
    for (const clause of clauses) keep(withClauses(next.rule, key, [...clausesOf(next.rule, key), clause]))
  }
  for (const key of DEPENDENT as (keyof OnRule)[]) if (key in rule) keep({ ...next.rule, [key]: rule[key] })
  return next
}

export function thingsNamed(draft: Draft): NamedItem[] {
  const rules = { ...EMPTY, on: [draft.rule] }
  const inFormulas = formulasOf(rules).flatMap(({ text }) => {
    const parsed = parseExpression(text)
    return (parsed.ok ? nodesOf(parsed.tree) : []).flatMap((node) => {
      if (node.type === 'query') return namesAsked(node).map(({ name }) => name)
      const named = node.type === 'assign' ? node.target : node
      return named.type === 'name' ? [splitWhose(named.name)[1]] : []
    })
  })
  const names = [...keysOfType(rules, 'names').flatMap(({ value }) => value), ...inFormulas]
  return draft.things.filter(({ name }) => names.includes(name))
}

/** A rule's keys and values, in the order in which its sentence reads. */
export function entriesOf(rule: OnRule): Entry[] {
  const keys = Object.keys(on.shape) as (keyof OnRule)[]
  return keys.flatMap((key): Entry[] =>
    rule[key] === undefined || isLanguageKey(key) ? [] : [[key, spelt(rule[key])]],
  )
}

/** The text with the rule at its end, or in place of an old one, of which only the keys that differ are touched. */
export function withDraft(text: string, draft: Draft, old?: { index: number; rule: OnRule }): string {
  const { rule } = draft
  const stocked = thingsNamed(draft).reduce(
    (sum, thing) => withThing(sum, thing.name === rule.place ? unsupplied(thing) : thing),
    text,
  )
  if (!old) return addTable(stocked, 'on', '', entriesOf(rule))
  const keys = (Object.keys(on.shape) as (keyof OnRule)[]).filter((key) => spelt(rule[key]) !== spelt(old.rule[key]))
  return editItem(stocked, 'on', old.index, Object.fromEntries(keys.map((key) => [key, rule[key]])))
}
