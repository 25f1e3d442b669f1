import { LANGUAGE_KEYS } from '../languages'
import { ACTION_KEYS, type ActionKey } from './actions'
import { formatExpression } from './expression/format'
import { parseExpression } from './expression/parse'
import type { Expression } from './expression/tree'
import { infoOf, type Accepts } from './fields'
import { findNamed } from './names'
import { on } from './reacting-keys'
import type { OnRule, Rules } from './schema'
import { translationOf } from './translations'
import { NAMED, WALL_WORD, type Named } from './vocabulary'

/** The shape of a clause that the workshop's menus offer, and that has a fixed phrase. */
export interface Form {
  key: ClauseKey
  /** How it is written, with its slots in braces. */
  pattern: string
  /** What `{n}` starts as. */
  number?: number
  /** The name of its phrase. Without one, it goes by its key's. */
  phrase?: ClausePhrase
}

type Written = [pattern: string, number?: number]

const CONDITIONS = {
  inZone: ['in({zone})'],
  outOfZone: ['!in({zone})'],
  has: ['has({power})'],
  lacks: ['!has({power})'],
  nobodyHas: ['count({power}) == 0'],
  otherHas: ['other.has({power})'],
  otherLacks: ['!other.has({power})'],
  meterEmpty: ['{meter} == 0'],
  meterReaches: ['{meter} >= {n}', 10],
  meterBelow: ['{meter} < {n}', 3],
  sizeReaches: ['size >= {n}', 10],
  sizeBelow: ['size < {n}', 5],
  largest: ['size == maxSize'],
  smallest: ['size == minSize'],
  longer: ['size > other.size'],
  rival: ['side != other.side'],
  otherNear: ['distance(other) <= {n}', 3],
  alone: ['me.alone'],
  notAlone: ['!me.alone'],
  firstSide: ['side == 1'],
  scoreReaches: ['score >= {n}', 10],
  scoreReachesOption: ['score >= {option}'],
  inGear: ['gear == {gear}'],
  moving: ['gear != 0'],
  near: ['distance({piece}) <= {n}', 3],
  noFood: ['count({piece}) == 0'],
  oneInZone: ['count({zone}) == 1'],
  after: ['seconds >= {n}', 30],
  luck: ['rand(1, {n}) == 1', 3],
} satisfies Record<string, Written>

const ASSIGNMENTS = {
  raise: ['{meter} += {n}', 5],
  lower: ['{meter} -= {n}', 1],
  set: ['{meter} = {n}', 10],
  hurt: ['thing.health -= {n}', 1],
  hurtTarget: ['target.health -= {n}', 1],
} satisfies Record<string, Written>

const JOININGS = { joinMe: ['me'], joinOther: ['other'] } satisfies Record<string, Written>

const REMOVALS = { removeTarget: ['target'], removeBoth: ['both'] } satisfies Record<string, Written>
const TALLIES = { tally: ['cells({zone}) - score'] } satisfies Record<string, Written>

export type ClausePhrase = keyof (typeof CONDITIONS &
  typeof ASSIGNMENTS &
  typeof JOININGS &
  typeof REMOVALS &
  typeof TALLIES)
/** A part of a rule that lists clauses. */
export type Group = 'if' | 'only' | 'then'
export type ClauseKey = 'if' | 'only' | ActionKey

const SLOT = /\{(\w+)\}/g
/** A gear is a number from -1, Reverse, to 3, Turbo. */
const SPELLINGS: Partial<Record<string, string>> = { n: '\\d+', gear: '-1|[0-3]', text: '[^]*' }
/** The slots that take names of several sorts, or built-in words too: what is `placed` may be a wall, and a `spot` anywhere. */
export const WIDER_SLOTS = {
  piece: ['thing', 'food'],
  placed: ['thing', 'food', 'zone'],
  spot: ['zone'],
} satisfies Record<string, Named[]>

const acceptsOf = (key: ClauseKey): Accepts => infoOf(on.shape[key]).accepts

/** Whether the key takes an amount to add. */
export function isCounted(key: ClauseKey): boolean {
  const accepts = acceptsOf(key)
  return accepts.type === 'formula' && accepts.low !== undefined
}

function phrased(key: ClauseKey, forms: Partial<Record<ClausePhrase, Written>>): Form[] {
  return Object.entries(forms).map(([phrase, [pattern, number]]) => ({
    key,
    pattern,
    number,
    phrase: phrase as ClausePhrase,
  }))
}

/** An action's forms follow from what its key takes. */
function formsOf(key: ClauseKey): Form[] {
  if (key === 'if' || key === 'only') return phrased(key, CONDITIONS)
  const accepts = acceptsOf(key)
  if (accepts.type === 'names') {
    const slot = accepts.words.includes(WALL_WORD) ? 'placed' : accepts.cell ? 'spot' : accepts.of[0]
    return [{ key, pattern: `{${slot}}` }]
  }
  if (key === 'join') return phrased(key, JOININGS)
  if (key === 'sound') return [{ key, pattern: '{sound}' }]
  if (key === 'remove') return [{ key, pattern: 'true' }, ...phrased(key, REMOVALS)]
  if (accepts.type !== 'formula') return [{ key, pattern: accepts.type === 'flag' ? 'true' : '{text}' }]
  if (accepts.low === undefined) return phrased(key, ASSIGNMENTS)
  const amounts = (accepts.low < 0 ? ['{n}', '-{n}'] : ['{n}']).map((pattern) => ({ key, pattern, number: 1 }))
  return key === 'points' ? [...amounts, ...phrased(key, TALLIES)] : amounts
}

/** In the order of their menu, where placing comes first, and sums and meters last. */
export function formsFor(group: Group): Form[] {
  const forms = (group === 'then' ? ACTION_KEYS : [group]).flatMap(formsOf)
  const rank = ({ key, phrase }: Form): number => (key === 'place' ? 0 : key === 'do' || phrase === 'tally' ? 2 : 1)
  return forms.toSorted((a, b) => rank(a) - rank(b))
}

export const slotsIn = (pattern: string): string[] => [...pattern.matchAll(SLOT)].map(([, slot]) => slot)

export type Filling = Partial<Record<string, string>>

export const filled = (pattern: string, filling: Filling): string =>
  pattern.replace(SLOT, (_, slot: string) => filling[slot] ?? '…')

/** What stands in each slot, if the clause has this shape. */
function fillingOf(pattern: string, clause: string): Filling | undefined {
  const source = pattern
    .replace(/[().+]/g, '\\$&')
    .replace(SLOT, (_, slot: string) => `(?<${slot}>${SPELLINGS[slot] ?? '[\\p{L}\\p{N}_]+'})`)
  const match = new RegExp(`^${source}$`, 'u').exec(clause)
  return match ? { ...match.groups } : undefined
}

/** The form of a clause, and what stands in its slots. None if it has another shape, or names another sort of thing. */
export function formOf(rules: Rules, key: ClauseKey, clause: string): [Form, Filling] | undefined {
  const mirrored = clause.replace(/^(\S+) ([=!]=) (\S+)$/, '$3 $2 $1')
  for (const form of formsOf(key)) {
    const filling = fillingOf(form.pattern, clause) ?? (form.phrase && fillingOf(form.pattern, mirrored))
    const fits = (slot: string, sorts: Named[]): boolean => !filling?.[slot] || !!findNamed(rules, filling[slot], sorts)
    if (filling && fits('piece', WIDER_SLOTS.piece) && NAMED.every((sort) => fits(sort, [sort]))) return [form, filling]
  }
  return undefined
}

function conjunctsOf(tree: Expression): Expression[] {
  return tree.type === 'binary' && tree.operator === '&&' ? [tree.left, tree.right].flatMap(conjunctsOf) : [tree]
}

/** A key's value in the parts that have a phrase each: each side of an `&&`, each assignment, each power of a list. */
export function clausesOf(rule: OnRule, key: ClauseKey): string[] {
  const value = rule[key]
  if (value === undefined || value === false) return []
  const parsed = key === 'if' || key === 'only' || key === 'do' ? parseExpression(String(value)) : undefined
  if (key === 'warp' && Array.isArray(value)) return [`[${value.join(', ')}]`]
  if (!parsed?.ok) return [value].flat().map(String)
  return (key === 'do' ? parsed.operands : conjunctsOf(parsed.tree)).map((part) => formatExpression(part))
}

/** In parentheses if it would not hold together beside an `&&`. */
function asConjunct(clause: string): string {
  const parsed = parseExpression(`${clause} && 1`)
  return parsed.ok && conjunctsOf(parsed.tree).length === 1 ? `(${clause})` : clause
}

export function holdsSeveral(key: ClauseKey): boolean {
  const accepts = acceptsOf(key)
  return accepts.type === 'names' ? !!accepts.list : accepts.type === 'formula' && !isCounted(key)
}

function valueOf(key: ClauseKey, clauses: string[]): unknown {
  const [first] = clauses
  if (clauses.length > 1) {
    if (key === 'if' || key === 'only') return clauses.map(asConjunct).join(' && ')
    return key === 'do' ? clauses.join(', ') : clauses
  }
  const { type } = acceptsOf(key)
  if (type === 'flag' && first === 'true') return true
  return type === 'formula' && /^-?\d+$/.test(first) ? Number(first) : first
}

export function withClauses(rule: OnRule, key: ClauseKey, clauses: string[]): OnRule {
  // A translation of the old words would no longer say the same.
  const withoutSaying = LANGUAGE_KEYS.map((language) => {
    const label = translationOf(rule, language)?.label
    return [language, label === undefined ? undefined : { label }]
  })
  return changed(rule, {
    [key]: clauses.length > 0 ? valueOf(key, clauses) : undefined,
    ...(key === 'say' && Object.fromEntries(withoutSaying)),
  })
}

/** Without the keys that become undefined, since the check counts a key that is there. */
export function changed(rule: OnRule, changes: Partial<OnRule>): OnRule {
  return Object.fromEntries(Object.entries({ ...rule, ...changes }).filter(([, value]) => value !== undefined))
}
