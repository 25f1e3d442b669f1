import type { Arena } from '../arena/arena'
import { valueAt } from '../collections'
import { isTable, type Table } from '../rules/document'
import { treeOf } from '../rules/expression/parse'
import type { Expression } from '../rules/expression/tree'
import type { KeyInfo } from '../rules/fields'
import { isExpression } from '../rules/formulas'
import { RULE_KEYS, rulesSchema, type Rules } from '../rules/schema'
import { traitsOf, type KindRule } from '../rules/things'
import { isLanguageKey } from '../rules/translations'
import { IMPLIED, NAMED } from '../rules/vocabulary'

// Record tables are filed under these digests, so what this file gives for the same rules may never change.

/** Keys that change nothing in a solo game. The arena has a digest of its own. */
const IDLE_KEYS = new Set([
  ...['format', 'name', 'description', 'hints', 'min_players', 'max_players', 'arena', 'challenge'],
  ...['snakes.paint_head', 'round.wins'],
  ...['round.goal', 'round.progress', 'round.target', 'on.say', 'on.sound', 'on.label', 'meter.shows', 'zone.aimed_at'],
  ...['option.min', 'option.max'],
  ...NAMED.flatMap((sort) => ['label', 'look', 'color'].map((key) => `${sort}.${key}`)),
])

function spell(node: Expression): string {
  const list = (head: string, ...operands: Expression[]): string => `(${head} ${operands.map(spell).join(' ')})`
  switch (node.type) {
    case 'name':
      return node.name
    case 'number':
      return String(node.value)
    case 'query':
      return list(`${node.whose}.${node.callee}`, node.about)
    case 'unary':
      if (node.operator === '-' && node.operand.type === 'number') return String(-node.operand.value | 0)
      return list(node.operator, node.operand)
    case 'binary':
      return list(node.operator, node.left, node.right)
    case 'choice':
      return list('?', node.test, node.yes, node.no)
    case 'assign':
      return list(`${node.operator ?? ''}=`, node.target, node.value)
    case 'call':
      return list(node.callee, ...node.operands)
    case 'sequence':
      return list(',', ...node.operands)
  }
}

/** The keys that differ from their defaults, in alphabetical order. Empty if none does. */
function spellTable(table: Table, defaults: Table, { keys }: KeyInfo, prefix = ''): string {
  const inOrder = [...(keys ?? [])].sort(([a], [b]) => (a < b ? -1 : 1))
  const spelt = inOrder.map(([key, info]) => {
    const [value, usual] = [table[key], defaults[key]]
    if (value === undefined || IDLE_KEYS.has(prefix + key) || isLanguageKey(key)) return ''
    const implied = valueAt(IMPLIED, [key]) as Table | undefined
    if (isTable(value)) return spellTable(value, { ...implied, ...(usual as Table) }, info, `${key}.`)
    if (info.accepts.type === 'tables') {
      const usualOf = (item: Table): Table => ({
        ...implied,
        ...(usual as Table[] | undefined)?.[0],
        ...((key === 'food' || key === 'thing') && traitsOf(item as KindRule).defaults),
      })
      return (value as Table[]).map((item) => `[${key}]${spellTable(item, usualOf(item), info, `${key}.`)}`).join('')
    }
    const meaningOf = (written: unknown): string | undefined =>
      isExpression(info.accepts, written) ? spell(treeOf(written)) : JSON.stringify(written)
    return meaningOf(value) === meaningOf(usual) ? '' : `${prefix}${key}=${meaningOf(value)};`
  })
  return spelt.join('')
}

/** 64-bit FNV-1a, as 16 hex digits. */
function digestOf(text: string): string {
  let hash = 0xcbf29ce484222325n
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n)
  }
  return hash.toString(16).padStart(16, '0')
}

/** The same for all rules that mean the same. A key at its default is left out, so a new key changes nothing. */
export function rulesDigest(rules: Rules): string {
  return digestOf(spellTable(rules, rulesSchema.parse({ food: [{}], monster: [{}] }), RULE_KEYS))
}

export function arenaDigest({ map, wrap }: Arena): string {
  return digestOf(`${wrap ? 'wrap' : 'solid'}/${map.join('/')}`)
}
