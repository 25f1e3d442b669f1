import { isTable, type Path } from './document'
import type { KeyInfo } from './fields'
import { RULE_KEYS, type Rules } from './schema'
import type { Subject } from './variables'

export interface WrittenFormula {
  path: Path
  text: string
  subjects: readonly Subject[]
}

function collect(value: unknown, { accepts, keys }: KeyInfo, path: Path): WrittenFormula[] {
  if (accepts.type === 'formula')
    return typeof value === 'string' ? [{ path, text: value, subjects: accepts.subjects }] : []
  if (!keys) return []
  if (Array.isArray(value)) return value.flatMap((item, index) => collect(item, { accepts, keys }, [...path, index]))
  return isTable(value) ? [...keys].flatMap(([key, info]) => collect(value[key], info, [...path, key])) : []
}

/** Every expression in the rules. */
export function formulasOf(rules: Rules): WrittenFormula[] {
  return collect(rules, RULE_KEYS, [])
}
