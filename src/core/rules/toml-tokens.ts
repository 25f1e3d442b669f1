import { keyInfoAt } from './document'

export type TokenKind =
  | ('space' | 'comment' | 'header' | 'key' | 'equals' | 'open' | 'close' | 'comma')
  | ('quote' | 'text' | 'number' | 'word')
  | ('name' | 'function' | 'operator')
  | ('floor' | 'wall' | 'portal' | 'start')

/**
 * How far a walk through TOML has got. The parser stops at its first error; this walk goes on, so the reader can find
 * where a broken list or text began, and the editor has colours and help in half-typed text. The lists are replaced and
 * never changed, so a shallow copy is a full copy.
 */
export interface Scan {
  table: readonly string[]
  /** The open lists and inline tables, each with the key that it belongs to. */
  nest: readonly { bracket: string; key: readonly string[] }[]
  key: readonly string[]
  inValue: boolean
  /** The quotes that opened the text being read, if any. */
  quote: string
}

export interface Token {
  kind: TokenKind
  from: number
  to: number
}

type Patterns = [TokenKind, RegExp][]

const BLANKS: Patterns = [
  ['space', /\s+/y],
  ['comment', /#.*/y],
]
const BEFORE_VALUE: Patterns = [
  ...BLANKS,
  ['header', /(?<=^\s*)\[[^#\]]*\]*/y],
  ['key', /[\w-]+|"[^"]*"|'[^']*'/y],
  ['equals', /=/y],
  ['close', /\}/y],
]
const IN_VALUE: Patterns = [
  ...BLANKS,
  ['quote', /"""|'''|["']/y],
  ['number', /[+-]?\d[\w.]*/y],
  ['word', /[a-z][\w-]*/iy],
  ['open', /[[{]/y],
  ['close', /[\]}]/y],
  ['comma', /,/y],
]
const IN_FORMULA: Patterns = [
  ['number', /\d\w*/y],
  ['function', /[a-z_]\w*(?=\s*\()/iy],
  ['name', /[\p{L}_][\p{L}\p{N}_]*(?:\[\w+\])?/uy],
  ['operator', /[^\p{L}\w"'\\]+/uy],
]
const IN_MAP: Patterns = [
  ['floor', /\.+/y],
  ['wall', /#+/y],
  ['portal', /[A-H]/y],
  ['start', /[<>^v]/y],
]
const IN_TEXT: Patterns = [['text', /[^"'\\]+/y]]

export const HEADER_LINE = /^\s*\[\[?\s*[a-z]/i
const DEEPEST_NEST = 8

const namesIn = (key: string): string[] => key.toLowerCase().match(/[\w-]+/g) ?? []

export function startScan(): Scan {
  return { table: [], nest: [], key: [], inValue: false, quote: '' }
}

/** The key being read or given a value, from the top of the file. */
export function pathIn({ table, nest, key }: Scan): string[] {
  return [...table, ...nest.flatMap((outer) => outer.key), ...key]
}

export function startLine(scan: Scan, line: string): void {
  if (scan.quote.length === 3) return
  scan.quote = ''
  const listLeftOpen = scan.nest.at(-1)?.bracket === '[' && /^\s*[\w.-]+\s*=/.test(line)
  if (listLeftOpen || HEADER_LINE.test(line)) scan.nest = []
  if (scan.nest.length === 0) Object.assign(scan, { key: [], inValue: false })
}

function patternsFor(scan: Scan): Patterns {
  if (!scan.quote) return scan.inValue ? IN_VALUE : BEFORE_VALUE
  const path = pathIn(scan)
  if (path.join() === 'arena,map') return IN_MAP
  return keyInfoAt(path)?.accepts.type === 'formula' ? IN_FORMULA : IN_TEXT
}

function match(scan: Scan, line: string, from: number): Token {
  const { quote } = scan
  if (quote && line.startsWith(quote, from)) return { kind: 'quote', from, to: from + quote.length }
  for (const [kind, pattern] of patternsFor(scan)) {
    pattern.lastIndex = from
    if (pattern.test(line)) return { kind, from, to: pattern.lastIndex }
  }
  const escapes = quote.startsWith('"') && line[from] === '\\'
  return { kind: quote ? 'text' : 'operator', from, to: Math.min(line.length, from + (escapes ? 2 : 1)) }
}

/** Reads the token that starts here, and moves the scan past it. */
export function nextToken(scan: Scan, line: string, from: number): Token {
  const token = match(scan, line, from)
  const { kind } = token
  const spelt = line.slice(from, token.to)
  const inner = scan.nest.at(-1)
  if (kind === 'header') scan.table = namesIn(spelt)
  else if (kind === 'key') scan.key = [...scan.key, ...namesIn(spelt)].slice(0, DEEPEST_NEST)
  else if (kind === 'equals') scan.inValue = true
  else if (kind === 'quote') scan.quote = scan.quote ? '' : spelt
  else if (kind === 'comma' && inner?.bracket === '{') Object.assign(scan, { key: [], inValue: false })
  else if (kind === 'close' && inner)
    Object.assign(scan, { nest: scan.nest.slice(0, -1), key: inner.key, inValue: true })
  else if (kind === 'open' && scan.nest.length < DEEPEST_NEST) {
    Object.assign(scan, { nest: [...scan.nest, { bracket: spelt, key: scan.key }], key: [], inValue: spelt === '[' })
  }
  return token
}

/** Each token of a text from the start of a line on. `scan` is past a token when it is given. */
export function* tokensOf(text: string, scan: Scan, start = 0): Generator<Token> {
  for (let lineAt = start; lineAt <= text.length;) {
    const line = text.slice(lineAt, lineEnd(text, lineAt))
    startLine(scan, line)
    for (let at = 0; at < line.length;) {
      const { kind, to } = nextToken(scan, line, at)
      yield { kind, from: lineAt + at, to: lineAt + to }
      at = to
    }
    lineAt += line.length + 1
  }
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1
}

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

/** The start of the nearest table above, from where a scan can begin without reading the whole file. */
export function tableStart(text: string, at: number): number {
  let start = lineStart(text, at)
  while (start > 0 && !HEADER_LINE.test(text.slice(start, lineEnd(text, start)))) start = lineStart(text, start - 1)
  return start
}
