import { keyInfoAt } from '../../core/rules/document'
import { FUNCTIONS, QUERIES, type FunctionName, type QueryName } from '../../core/rules/expression/tree'
import { lineStart, pathIn, startScan, tableStart, tokensOf, type TokenKind } from '../../core/rules/toml-tokens'
import { BUILTINS } from '../../core/rules/variables'
import type { Catalogue } from '../../core/text/catalogue'
import { describeAccepts } from '../../core/text/format-problem'
import { aboutKey } from '../../core/text/key-help'
import { capitalised } from '../../core/text/prose'
import type { Span } from './outline'
import type { NamedItem } from './named-items'

const CALLS = { ...FUNCTIONS, ...QUERIES }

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
  const about = aboutKey(path, text)
  if (info.keys) return { title: info.accepts.type === 'tables' ? `[[${name}]]` : `[${name}]`, about }
  return { title: name, about, takes: words.takes({ what: describeAccepts(info.accepts, text) }) }
}

const entryOf = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined

/** Help for a built-in power, or for something that the file has named. */
function thingHelp(name: string, text: Catalogue, things: readonly NamedItem[]): string | undefined {
  const sort = things.find((thing) => thing.name === name)?.sort
  return sort ? text.workshop.builder.own[sort] : entryOf(text.rules.powers, name)?.does
}

/** What one of a key's words means. */
export function wordHelp(
  path: readonly string[],
  word: string,
  text: Catalogue,
  things: readonly NamedItem[],
): string | undefined {
  const { events, who, motions, places, looks, shapes, sounds } = text.rules
  const { meets } = text.workshop.help
  const key = path.at(-1) ?? ''
  const meanings = entryOf<Record<string, string>>(
    {
      event: events,
      kind: text.screens.howTo.foods,
      who,
      moves: motions,
      where: places,
      look: looks,
      shape: shapes,
      sound: sounds,
      meets,
    },
    key,
  )
  const about = meanings && entryOf(meanings, word)
  if (about) return capitalised(about).replace(/(?<![.!。！])$/, /[\p{sc=Hira}\p{sc=Kana}]/u.test(about) ? '。' : '.')
  return keyInfoAt(path)?.accepts.type === 'names' ? thingHelp(word, text, things) : undefined
}

export function valueHelp(
  path: readonly string[],
  value: string,
  text: Catalogue,
  things: readonly NamedItem[],
): Help | undefined {
  const about = wordHelp(path, value.toLowerCase(), text, things)
  return about ? { title: `"${value.toLowerCase()}"`, about } : keyHelp(path, text)
}

export function variableHelp(name: string, text: Catalogue, things: readonly NamedItem[]): Help {
  const words = text.workshop.help
  const builtin = BUILTINS.get(name.toLowerCase())
  const other = entryOf(text.workshop.builder.whose, name) ?? thingHelp(name, text, things)
  if (!builtin) return { title: name, about: other ?? words.ownVariable }
  if (builtin.of === 'thing') return { title: builtin.spelling, about: words.thingVariables[builtin.name] }
  const about = builtin.of === 'seat' ? words.seatVariables[builtin.name] : words.variables[builtin.name]
  return { title: builtin.spelling, about }
}

export function functionHelp(name: FunctionName | QueryName, text: Catalogue): Help {
  return { title: CALLS[name].usage, about: text.workshop.help.functions[name] }
}

function helpFor(
  kind: TokenKind,
  spelt: string,
  path: string[],
  text: Catalogue,
  things: readonly NamedItem[],
): Help | undefined {
  const name = spelt.toLowerCase()
  if (kind === 'name') return variableHelp(spelt, text, things)
  if (kind === 'function' && Object.hasOwn(CALLS, name)) return functionHelp(name as keyof typeof CALLS, text)
  return valueHelp(path, kind === 'text' ? spelt : '', text, things)
}

/** Help for the character at an offset: a key, a table, a value, a variable or a function. */
export function helpAt(
  source: string,
  at: number,
  text: Catalogue,
  things: readonly NamedItem[] = [],
): (Help & Span) | undefined {
  if (!source[at]?.trim()) return undefined
  const scan = startScan()
  for (const { kind, from, to } of tokensOf(source, scan, tableStart(source, at))) {
    if (to <= at) continue
    const help = kind === 'comment' ? undefined : helpFor(kind, source.slice(from, to), pathIn(scan), text, things)
    return help && { ...help, from, to }
  }
  return undefined
}

/** Help for what the cursor touches, or else for the line that it is on. */
export function helpNear(
  source: string,
  cursor: number,
  text: Catalogue,
  things: readonly NamedItem[] = [],
): Help | undefined {
  const start = lineStart(source, cursor)
  const first = start + source.slice(start).search(/[^ \t]|$/)
  const at = (offset: number): Help | undefined => helpAt(source, offset, text, things)
  return at(cursor) ?? at(Math.max(start, cursor - 1)) ?? at(first)
}
