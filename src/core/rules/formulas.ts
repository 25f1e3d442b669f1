import { isTable, type Path } from './document'
import type { Accepts, KeyInfo } from './fields'
import { isFixed, type WrittenCell } from './written-cell'
import { RULE_KEYS, type Rules } from './schema'

export interface Written<Type extends Accepts['type']> {
  path: Path
  value: unknown
  accepts: Accepts & { type: Type }
}

export type WrittenFormula = Extract<Accepts, { type: 'formula' }> & { path: Path; text: string }

const IN_RULE: KeyInfo = { accepts: { type: 'formula', subjects: ['snake', 'food', 'event', 'thing', 'target'] } }
const IN_AT: KeyInfo = { accepts: { type: 'formula', subjects: [] } }

/** Every key of this type that the rules have. Each number of a cell counts as a formula. */
export function keysOfType<Type extends Accepts['type']>(rules: Rules, type: Type): Written<Type>[] {
  function collect(value: unknown, info: KeyInfo, path: Path): Written<Type>[] {
    const { accepts, keys } = info
    if (value === undefined) return []
    if ('cell' in accepts && Array.isArray(value)) {
      return value.flatMap((part, index) => collect(part, IN_RULE, [...path, index]))
    }
    if ('worked' in accepts && type === 'formula') {
      return (value as WrittenCell[]).flatMap((cell, index) =>
        isFixed(cell) ? [] : cell.flatMap((part, axis) => collect(part, IN_AT, [...path, index, axis])),
      )
    }
    if (!keys) return accepts.type === type ? [{ path, value, accepts: accepts as Written<Type>['accepts'] }] : []
    if (Array.isArray(value)) return value.flatMap((item, index) => collect(item, info, [...path, index]))
    const found: Written<Type>[] = []
    if (!isTable(value)) return found
    // A table has few of its keys, and there is one for each language.
    for (const [key, inner] of keys)
      if (value[key] !== undefined) found.push(...collect(value[key], inner, [...path, key]))
    return found
  }
  return collect(rules, RULE_KEYS, [])
}

/** Whether a key's value is an expression, and not a number or one of its words. */
export function isExpression(accepts: Accepts, value: unknown): value is string {
  return accepts.type === 'formula' && typeof value === 'string' && !accepts.words?.includes(value)
}

/** Every expression in the rules. */
export function formulasOf(rules: Rules): WrittenFormula[] {
  return keysOfType(rules, 'formula').flatMap(({ path, value, accepts }) =>
    isExpression(accepts, value) ? [{ ...accepts, path, text: value }] : [],
  )
}
