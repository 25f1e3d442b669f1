import { formatExpression } from '../../../core/rules/expression/format'
import { parseExpression } from '../../../core/rules/expression/parse'
import type { Expression } from '../../../core/rules/expression/tree'
import type { OnRule } from '../../../core/rules/schema'

/** A clause that the menus can say. */
export interface Form {
  name: string
  key: ClauseKey
  /** How it is written, with its slots in braces. */
  pattern: string
  /** What `{n}` starts as. */
  number?: number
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
  scoreReaches: ['score >= {n}', 10],
  inGear: ['gear == {gear}'],
  moving: ['gear != 0'],
  near: ['distance({food}) <= {n}', 3],
  noFood: ['count({food}) == 0'],
  oneInZone: ['count({zone}) == 1'],
  after: ['seconds >= {n}', 30],
  luck: ['rand(1, {n}) == 1', 3],
} satisfies Record<string, Written>

const ACTIONS = {
  score: ['points', '{n}', 1],
  fine: ['points', '-{n}', 1],
  grow: ['grow', '{n}', 1],
  shrink: ['grow', '-{n}', 1],
  give: ['give', '{power}'],
  take: ['take', '{power}'],
  pass: ['pass', '{power}'],
  place: ['place', '{thing}'],
  raise: ['do', '{meter} += {n}', 5],
  lower: ['do', '{meter} -= {n}', 1],
  set: ['do', '{meter} = {n}', 10],
  clear: ['clear', '{thing}'],
  crash: ['crash', 'true'],
  win: ['win', 'true'],
  life: ['lives', '{n}', 1],
  loseLife: ['lives', '-{n}', 1],
  turbo: ['turbo', '{n}', 1],
  reverse: ['reverse', '{n}', 1],
  flip: ['flip', 'true'],
  warp: ['warp', '{spot}'],
  say: ['say', '{text}'],
} satisfies Record<string, [keyof OnRule, ...Written]>

/** A part of a sentence that lists clauses. */
export type Group = 'if' | 'only' | 'then'
export type ClauseKey = 'if' | 'only' | (typeof ACTIONS)[keyof typeof ACTIONS][0]

const SLOT = /\{(\w+)\}/g
const SPELLINGS: Partial<Record<string, string>> = { n: '\\d+', gear: '-?\\d', text: '[^]*' }

export function formsFor(group: Group): Form[] {
  return group === 'then'
    ? Object.entries<[ClauseKey, ...Written]>(ACTIONS).map(([name, [key, pattern, number]]) => ({
        name,
        key,
        pattern,
        number,
      }))
    : Object.entries<Written>(CONDITIONS).map(([name, [pattern, number]]) => ({ name, key: group, pattern, number }))
}

export const slotsIn = (pattern: string): string[] => [...pattern.matchAll(SLOT)].map(([, slot]) => slot)

export type Filling = Partial<Record<string, string>>

export const filled = (pattern: string, filling: Filling): string =>
  pattern.replace(SLOT, (_, slot: string) => filling[slot] ?? '…')

/** What stands in each slot, if the clause has this shape. */
export function fillingOf(pattern: string, clause: string): Filling | undefined {
  const source = pattern
    .replace(/[().+]/g, '\\$&')
    .replace(SLOT, (_, slot: string) => `(?<${slot}>${SPELLINGS[slot] ?? '[\\p{L}\\p{N}_]+'})`)
  const match = new RegExp(`^${source}$`, 'u').exec(clause)
  return match ? { ...match.groups } : undefined
}

function conjunctsOf(tree: Expression): Expression[] {
  return tree.type === 'binary' && tree.operator === '&&' ? [tree.left, tree.right].flatMap(conjunctsOf) : [tree]
}

/** A key's value in the parts that a sentence shows: each side of an `&&`, each assignment, each power of a list. */
export function clausesOf(rule: OnRule, key: ClauseKey): string[] {
  const value = rule[key]
  if (value === undefined || value === false) return []
  const parsed = key === 'if' || key === 'only' || key === 'do' ? parseExpression(String(value)) : undefined
  if (!parsed?.ok) return [value].flat().map(String)
  return (key === 'do' ? parsed.operands : conjunctsOf(parsed.tree)).map((part) => formatExpression(part))
}

/** In parentheses if it would not hold together beside an `&&`. */
function asConjunct(clause: string): string {
  const parsed = parseExpression(`${clause} && 1`)
  return parsed.ok && conjunctsOf(parsed.tree).length === 1 ? `(${clause})` : clause
}

export const holdsSeveral = (key: ClauseKey): boolean => ['if', 'only', 'do', 'give', 'take'].includes(key)

function valueOf(key: ClauseKey, clauses: string[]): unknown {
  const [first] = clauses
  if (clauses.length > 1) {
    if (key === 'if' || key === 'only') return clauses.map(asConjunct).join(' && ')
    return key === 'do' ? clauses.join(', ') : clauses
  }
  if (key === 'crash' || key === 'win' || key === 'flip') return true
  return key !== 'say' && /^-?\d+$/.test(first) ? Number(first) : first
}

export function withClauses(rule: OnRule, key: ClauseKey, clauses: string[]): OnRule {
  // Spanish words that stood beside the old ones would no longer say the same.
  return changed(rule, {
    [key]: clauses.length > 0 ? valueOf(key, clauses) : undefined,
    ...(key === 'say' && { es: undefined }),
  })
}

/** Without the keys that become undefined, since the check counts a key that is there. */
export function changed(rule: OnRule, changes: Partial<OnRule>): OnRule {
  return Object.fromEntries(Object.entries({ ...rule, ...changes }).filter(([, value]) => value !== undefined))
}
