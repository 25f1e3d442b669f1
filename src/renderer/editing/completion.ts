import { keyInfoAt } from '../../core/rules/document'
import { FUNCTIONS, QUERIES, type FunctionName, type QueryName } from '../../core/rules/expression/tree'
import type { Accepts, KeyInfo } from '../../core/rules/fields'
import { RULE_KEYS } from '../../core/rules/schema'
import { HEADER_LINE, lineEnd, lineStart, pathIn, startScan, tableStart, tokensOf } from '../../core/rules/toml-tokens'
import { BUILTINS, SNAKE_VARIABLES, type Subject } from '../../core/rules/variables'
import type { Catalogue } from '../../core/text/catalogue'
import { functionHelp, keyHelp, valueHelp, variableHelp, type Help } from './help'
import { namesOfSorts, wordsFor, type OwnNames } from './named-items'

export interface Suggestion {
  label: string
  /** What the suggestion writes before and after the cursor. */
  writes: [before: string, after?: string]
  help?: Help
}

/** Suggestions to put in place of the text from `from` to `to`. */
export interface Completions {
  from: number
  to: number
  suggestions: Suggestion[]
  /** Whether the suggestions are worth showing before a letter is typed. */
  eager: boolean
}

export interface Vocabulary extends OwnNames {
  text: Catalogue
  arenas: readonly string[]
}

/** What an expression can ask about, and the words that can stand in its place. */
interface Scope {
  subjects: readonly Subject[]
  words?: readonly string[]
}

/** In lines. Looking farther would only slow typing in a huge file. */
const LONGEST_TABLE = 200

function keysIn(info: KeyInfo | undefined, tables: boolean): [string, KeyInfo][] {
  return [...(info?.keys ?? [])].filter(([, { keys }]) => (keys !== undefined) === tables)
}

function tableSuggestions(text: Catalogue): Suggestion[] {
  return keysIn(RULE_KEYS, true).flatMap(([name]) => {
    const help = keyHelp([name], text)
    return help ? [{ label: help.title, writes: [help.title], help }] : []
  })
}

function keySuggestions(table: string[], hasValue: boolean, text: Catalogue): Suggestion[] {
  return keysIn(keyInfoAt(table), false).map(([key, { accepts }]) => {
    const isText = accepts.type === 'text' || accepts.type === 'color' || accepts.type === 'name'
    return {
      label: key,
      writes: hasValue ? [key] : isText ? [`${key} = "`, '"'] : [`${key} = `],
      help: keyHelp([...table, key], text),
    }
  })
}

/** `before` is the line up to the word being typed, which may follow `has(` or `other.`. */
function formulaSuggestions({ subjects, words = [] }: Scope, before: string, vocabulary: Vocabulary): Suggestion[] {
  const { text, variables, things } = vocabulary
  const named = (name: string): Suggestion => ({ label: name, writes: [name], help: variableHelp(name, text, things) })
  const called = (name: FunctionName | QueryName): Suggestion => ({
    label: name,
    writes: [`${name}(`, ')'],
    help: functionHelp(name, text),
  })
  const queries = Object.keys(QUERIES) as QueryName[]
  const asking = queries.find((name) => new RegExp(`\\b${name}\\(\\s*$`).test(before))
  const otherSnake = asking === 'distance' && subjects.includes('event') ? ['other'] : []
  if (asking) return [...namesOfSorts(things, QUERIES[asking].of), ...otherSnake].map(named)
  if (/\bcount\([^()]*,\s*$/.test(before)) return namesOfSorts(things, ['zone']).map(named)

  const ofSnake = [
    ...[...namesOfSorts(things, ['meter']), ...SNAKE_VARIABLES].map(named),
    ...queries.filter((name) => QUERIES[name].needsSnake).map(called),
  ]
  if (/\b(me|other)\.$/.test(before)) return ofSnake
  const builtins = [...BUILTINS.values()].filter(
    ({ of, needs }) => of !== 'snake' && (!needs || subjects.includes(needs)),
  )
  const [owner] = /\b(?:thing|target|arena)\.$/.exec(before) ?? []
  if (owner) {
    return builtins
      .filter(({ spelling }) => spelling.startsWith(owner))
      .map(({ spelling, name }) => ({ ...named(spelling), label: name, writes: [name] }))
  }
  return [
    ...words.map((word): Suggestion => ({ label: word, writes: [word] })),
    ...[...namesOfSorts(things, ['option']), ...variables, ...builtins.map(({ spelling }) => spelling)].map(named),
    ...(subjects.includes('snake') ? ofSnake : []),
    ...(subjects.includes('event') ? ['me', 'other'] : []).map((who): Suggestion => ({
      ...named(who),
      writes: [`${who}.`],
    })),
    ...[...(Object.keys(FUNCTIONS) as FunctionName[]), ...queries.filter((name) => !QUERIES[name].needsSnake)].map(
      called,
    ),
  ]
}

/** Between the brackets of a cell, what stands in quotes is an expression. */
function cellScope(accepts: Accepts, before: string): Scope | undefined {
  if (accepts.type === 'cells') return accepts.worked && { subjects: [] }
  const inRule = keyInfoAt(['on', 'if'])?.accepts
  const isCell = accepts.type === 'names' && accepts.cell && /\[[^=\]]*$/.test(before)
  return isCell && inRule?.type === 'formula' ? inRule : undefined
}

/** The keys on the other lines of the same table. */
function keysAround(source: string, at: number): string[] {
  const below = source.slice(lineEnd(source, at)).split('\n', LONGEST_TABLE)
  const next = below.findIndex((line) => HEADER_LINE.test(line))
  const above = source.slice(tableStart(source, at), lineStart(source, at)).split('\n')
  return [...above, ...(next < 0 ? below : below.slice(0, next))].flatMap(
    (line) => /^\s*(\w+)\s*=/.exec(line)?.[1] ?? [],
  )
}

/** What could be typed at an offset of a TOML text. */
export function completionsAt(source: string, at: number, vocabulary: Vocabulary): Completions | undefined {
  const { text, things, arenas } = vocabulary
  const before = source.slice(lineStart(source, at), at)
  const after = source.slice(at, lineEnd(source, at))
  const typed = before.slice(before.search(/(?<![\p{L}\w])[\p{L}\w]*$/u))
  const scan = startScan()
  const last = [...tokensOf(source.slice(0, at), scan, tableStart(source, at))].at(-1)
  if ((last?.kind === 'comment' && last.to === at) || /^\d/.test(typed)) return undefined
  const lengthOf = (pattern: RegExp, within: string): number => pattern.exec(within)?.[0].length ?? 0
  const word = { from: at - typed.length, to: at + lengthOf(/^[\p{L}\w]*/u, after), eager: false }

  if (last?.kind === 'header' && last.to === at) {
    const to = at + lengthOf(/^\w*\]*/, after)
    return before.endsWith(']') ? undefined : { from: last.from, to, suggestions: tableSuggestions(text), eager: true }
  }
  const path = pathIn(scan)
  if (!scan.inValue) {
    const taken = scan.nest.length > 0 ? [] : keysAround(source, at)
    const all = keySuggestions(typed ? path.slice(0, -1) : path, /^\w*\s*=/.test(after), text)
    const keys = all.filter(({ label }) => !taken.includes(label))
    return { ...word, suggestions: (before + after).trim() === typed ? [...keys, ...tableSuggestions(text)] : keys }
  }

  const accepts = keyInfoAt(path)?.accepts
  if (!accepts || (!scan.quote && !/[=[,]\s*[\w-]*$/.test(before))) return undefined
  const scope = accepts.type === 'formula' ? accepts : scan.quote && scan.nest.length > 0 && cellScope(accepts, before)
  if (scope) {
    const quote = scan.quote ? '' : '"'
    const lead = before.slice(0, before.length - typed.length)
    const suggestions = formulaSuggestions(scope, lead, vocabulary).map(
      ({ writes: [start, end = ''], ...rest }): Suggestion => ({ ...rest, writes: [quote + start, end + quote] }),
    )
    return {
      ...word,
      suggestions,
      eager: /\b(?:(?:has|in|count|cells|distance)\(|(?:me|other|thing|target|arena)\.)$/.test(lead),
    }
  }
  const quoteFor = (label: string): string =>
    scan.quote || (accepts.type === 'flag' && /^(true|false)$/.test(label) ? '' : '"')
  return {
    from: at - lengthOf(/(?<![\p{L}\w-])[\p{L}\w-]*$/u, before),
    to: at + lengthOf(scan.quote ? /^[\p{L}\w-]*["']?/u : /^[\w-]*/, after),
    suggestions: (accepts.type === 'arenas' ? arenas : wordsFor(accepts, things)).map((label) => ({
      label,
      writes: [`${scan.quote ? '' : quoteFor(label)}${label}${quoteFor(label)}`],
      help: valueHelp(path, label, text, things),
    })),
    eager: accepts.type !== 'number',
  }
}
