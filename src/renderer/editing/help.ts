import { keyInfoAt } from '../../core/rules/document'
import { FUNCTIONS, type FunctionName } from '../../core/rules/expression/tree'
import { FOOD_KINDS } from '../../core/rules/food-kinds'
import type { KeyPath } from '../../core/rules/schema'
import { BUILTINS } from '../../core/rules/variables'
import type { Catalogue } from '../../core/text/catalogue'
import type { Span } from './outline'
import { lineStart, pathIn, startScan, tableStart, tokensOf, type TokenKind } from './scanner'

export interface Help {
  title: string
  about: string
  /** What a key can be given. */
  takes?: string
}

export function keyHelp(path: readonly string[], text: Catalogue): Help | undefined {
  const info = path.length > 0 ? keyInfoAt(path) : undefined
  if (!info) return undefined
  const words = text.workshop.help
  const name = path[path.length - 1]
  const about = text.keys[path.join('.') as KeyPath]
  if (info.keys) return { title: info.accepts.type === 'tables' ? `[[${name}]]` : `[${name}]`, about }
  return { title: name, about, takes: words.takes(text.problems.accepted(info.accepts)) }
}

export function valueHelp(path: readonly string[], value: string, text: Catalogue): Help | undefined {
  const kind = path.join() === 'food,kind' ? FOOD_KINDS.find((each) => each === value.toLowerCase()) : undefined
  return kind ? { title: `"${kind}"`, about: text.screens.howTo.foods[kind] } : keyHelp(path, text)
}

export function variableHelp(name: string, text: Catalogue): Help {
  const words = text.workshop.help
  const builtin = BUILTINS.get(name.toLowerCase())
  if (!builtin) return { title: name, about: words.ownVariable }
  const about = builtin.of === 'seat' ? words.seatVariables[builtin.name] : words.variables[builtin.name]
  return { title: builtin.spelling, about }
}

export function functionHelp(name: FunctionName, text: Catalogue): Help {
  return { title: FUNCTIONS[name].usage, about: text.workshop.help.functions[name] }
}

function helpFor(kind: TokenKind, spelt: string, path: string[], text: Catalogue): Help | undefined {
  const name = spelt.toLowerCase()
  if (kind === 'name') return variableHelp(spelt, text)
  if (kind === 'function' && Object.hasOwn(FUNCTIONS, name)) return functionHelp(name as FunctionName, text)
  return valueHelp(path, kind === 'text' ? spelt : '', text)
}

/** Help for the character at an offset: a key, a table, a value, a variable or a function. */
export function helpAt(source: string, at: number, text: Catalogue): (Help & Span) | undefined {
  if (!source[at]?.trim()) return undefined
  const scan = startScan()
  for (const { kind, from, to } of tokensOf(source, scan, tableStart(source, at))) {
    if (to <= at) continue
    const help = kind === 'comment' ? undefined : helpFor(kind, source.slice(from, to), pathIn(scan), text)
    return help && { ...help, from, to }
  }
  return undefined
}

/** Help for what the cursor touches, or else for the line that it is on. */
export function helpNear(source: string, cursor: number, text: Catalogue): Help | undefined {
  const start = lineStart(source, cursor)
  const first = start + source.slice(start).search(/[^ \t]|$/)
  return (
    helpAt(source, cursor, text) ?? helpAt(source, Math.max(start, cursor - 1), text) ?? helpAt(source, first, text)
  )
}
