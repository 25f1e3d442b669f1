import { keyInfoAt } from '../../core/rules/document'
import { FUNCTIONS, type FunctionName } from '../../core/rules/expression/tree'
import type { Accepts, KeyInfo } from '../../core/rules/fields'
import { RULE_KEYS } from '../../core/rules/schema'
import { BUILTINS, type Subject } from '../../core/rules/variables'
import type { Catalogue } from '../../core/text/catalogue'
import { functionHelp, keyHelp, valueHelp, variableHelp, type Help } from './help'
import { HEADER_LINE, lineEnd, lineStart, pathIn, startScan, tableStart, tokensOf } from './scanner'

export interface Suggestion {
  label: string
  /** What it writes before and after the cursor. */
  writes: [before: string, after?: string]
  help?: Help
}

/** Suggestions to put in place of the text from `from` to `to`. */
export interface Completions {
  from: number
  to: number
  suggestions: Suggestion[]
  /** Whether they are worth showing before a letter is typed. */
  eager: boolean
}

export interface Vocabulary {
  text: Catalogue
  /** The file's own. */
  variables: readonly string[]
  arenas: readonly string[]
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
    const isText = accepts.type === 'text' || accepts.type === 'color'
    return {
      label: key,
      writes: hasValue ? [key] : isText ? [`${key} = "`, '"'] : [`${key} = `],
      help: keyHelp([...table, key], text),
    }
  })
}

function formulaSuggestions(subjects: readonly Subject[], { text, variables }: Vocabulary): Suggestion[] {
  const builtins = [...BUILTINS.values()].filter(({ needs }) => !needs || subjects.includes(needs))
  return [
    ...[...variables, ...builtins.map(({ spelling }) => spelling)].map((name): Suggestion => ({
      label: name,
      writes: [name],
      help: variableHelp(name, text),
    })),
    ...(Object.keys(FUNCTIONS) as FunctionName[]).map((name): Suggestion => ({
      label: name,
      writes: [`${name}(`, ')'],
      help: functionHelp(name, text),
    })),
  ]
}

function wordsFor(accepts: Accepts, { arenas }: Vocabulary): readonly string[] {
  if (accepts.type === 'flag') return ['true', 'false']
  if (accepts.type === 'arenas') return arenas
  return ('words' in accepts && accepts.words) || []
}

/** Those on the other lines of the same table. */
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
  const { text } = vocabulary
  const before = source.slice(lineStart(source, at), at)
  const after = source.slice(at, lineEnd(source, at))
  const typed = before.slice(before.search(/(?<!\w)\w*$/))
  const scan = startScan()
  const last = [...tokensOf(source.slice(0, at), scan, tableStart(source, at))].at(-1)
  if ((last?.kind === 'comment' && last.to === at) || /^\d/.test(typed)) return undefined
  const lengthOf = (pattern: RegExp, within: string): number => pattern.exec(within)?.[0].length ?? 0
  const word = { from: at - typed.length, to: at + lengthOf(/^\w*/, after), eager: false }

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
  if (accepts.type === 'formula') {
    const quote = scan.quote ? '' : '"'
    const suggestions = formulaSuggestions(accepts.subjects, vocabulary).map(
      ({ writes: [start, end = ''], ...rest }): Suggestion => ({ ...rest, writes: [quote + start, end + quote] }),
    )
    return { ...word, suggestions }
  }
  const quote = accepts.type === 'flag' && !scan.quote ? '' : scan.quote || '"'
  return {
    from: at - lengthOf(/(?<![\w-])[\w-]*$/, before),
    to: at + lengthOf(scan.quote ? /^[\w-]*["']?/ : /^[\w-]*/, after),
    suggestions: wordsFor(accepts, vocabulary).map((label) => ({
      label,
      writes: [`${scan.quote ? '' : quote}${label}${quote}`],
      help: valueHelp(path, label, text),
    })),
    eager: accepts.type !== 'number',
  }
}
