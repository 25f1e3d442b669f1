import type { Check } from './check'
import { parseExpression } from './expression/parse'
import { namesAssigned, namesRead, type Name } from './expression/tree'
import { formulasOf } from './formulas'
import { MAX_PROBLEMS } from './limits'
import { excerpt, type Fault } from './problem'
import { suggest } from './suggest'
import { BUILTINS, type Subject } from './variables'

const KEYS_WITH: Record<Subject, string[]> = {
  snake: ['[snakes] delay_ms', 'win_when', 'grow', 'points'],
  food: ['grow', 'points', 'lasts_ms'],
}
const MOST_SUGGESTED_VARIABLES = 100

/** Names that stand before an `=` in text that does not parse: their other uses are not a second mistake. */
function seemAssigned(text: string): string[] {
  return [
    ...text
      .slice(0, 4000)
      .toLowerCase()
      .matchAll(/(?<!\w)(\w+)\s*[-+*/%&|^]?=(?!=)/g),
  ].map((match) => match[1])
}

export function checkFormulas(check: Check): void {
  const formulas = formulasOf(check.rules).map((formula) => ({ ...formula, parsed: parseExpression(formula.text) }))
  const own = new Set(
    formulas.flatMap(({ parsed, text }) =>
      parsed.ok ? namesAssigned(parsed.tree).map(({ name }) => name) : seemAssigned(text),
    ),
  )
  const known = [
    ...[...BUILTINS.values()].map(({ spelling }) => spelling),
    ...[...own].slice(0, MOST_SUGGESTED_VARIABLES),
  ]
  let unknownCount = 0

  const readFault = ({ name, spelling }: Name, subjects: readonly Subject[]): Fault | undefined => {
    const builtin = BUILTINS.get(name)
    if (builtin?.needs && !subjects.includes(builtin.needs)) {
      return { code: 'name-out-of-scope', name: spelling, keys: KEYS_WITH[builtin.needs] }
    }
    if (builtin || own.has(name) || check.inDoubt(['init']) || unknownCount++ > MAX_PROBLEMS) return undefined
    return { code: 'unknown-name', name: excerpt(spelling), suggestion: suggest(name, known) }
  }

  for (const { path, parsed, subjects } of formulas) {
    if (!parsed.ok) {
      check.reportValue(path, parsed.fault, parsed.at)
      continue
    }
    for (const { name, spelling, at } of namesAssigned(parsed.tree)) {
      if (BUILTINS.has(name)) check.reportValue(path, { code: 'read-only-name', name: spelling }, at)
    }
    for (const name of namesRead(parsed.tree)) {
      const fault = readFault(name, subjects)
      if (fault) check.reportValue(path, fault, name.at)
    }
  }
}
