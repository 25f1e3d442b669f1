import { ParseError, parseTOML, type AST } from 'toml-eslint-parser'
import { TYPOGRAPHIC_QUOTE } from './expression/scanner'
import { errorAt, excerpt, FILE_START, type Problem } from './problem'

export interface TomlSyntax {
  /** Absent when an error hides where the following lines begin. */
  tree?: AST.TOMLTopLevelTable
  /** What the tree was parsed from: the same lines, with the broken ones emptied. */
  text: string
  problems: Problem[]
}

/** Stands in for a broken table header, so that its keys do not land in the table before it. */
export const SKIPPED_TABLE = '-'

/** Characters that may be parsed in all, over the first try and the retries. */
const PARSE_BUDGET = 600_000
const MOST_RETRIES = 50

/** Names the mistakes that people usually make; the parser's own words cover the rest. */
function diagnose(source: string, error: ParseError, line: number): Problem {
  const at = (index: number): { line: number; column: number } => ({ line, column: index + 1 })
  const code = source.replace(/"[^"]*"|'[^']*'|#.*/g, (skipped) => ' '.repeat(skipped.length))
  const quote = TYPOGRAPHIC_QUOTE.exec(code)
  if (quote) return errorAt(at(quote.index), { code: 'typographic-quote', char: quote[0] })
  if (code.includes('\uFFFD')) return errorAt(at(code.indexOf('\uFFFD')), { code: 'bad-bytes' })

  const [assignment, key] = /^\s*([\w.-]+)\s*=\s*/.exec(source) ?? ['', source.trim()]
  const valueAt = at(assignment.length)
  if (/multiple times/.test(error.message))
    return errorAt(at(error.column), { code: 'duplicate-key', key: excerpt(key) })
  if (/Unterminated string/.test(error.message)) return errorAt(valueAt, { code: 'unclosed-text' })

  const value = assignment ? source.slice(assignment.length).split(/\s#/)[0].trim() : ''
  if (/^(true|false)$/i.test(value)) return errorAt(valueAt, { code: 'lower-case-flag', word: value.toLowerCase() })
  if (/^-?\d*[.,]\d+$/.test(value)) return errorAt(valueAt, { code: 'decimal-number', found: excerpt(value) })
  if (/^(?:[\p{L}(!#]|\d+\s*[-+*/%])/u.test(value))
    return errorAt(valueAt, { code: 'needs-quotes', word: excerpt(value) })
  return errorAt(at(error.column), { code: 'toml-syntax', detail: error.message })
}

function standsAlone(line: string): boolean {
  const count = (pattern: RegExp): number => line.match(pattern)?.length ?? 0
  const opensMore = line.includes('=') && count(/[[{]/g) !== count(/[\]}]/g)
  return !/"""|'''/.test(line) && !opensMore
}

/** The parser stops at its first error, so each broken line is emptied and the text parsed again. */
export function parseTomlSyntax(source: string): TomlSyntax {
  const lines = source.split('\n')
  const problems: Problem[] = []
  const retries = Math.min(MOST_RETRIES, PARSE_BUDGET / (source.length + 1) - 1)
  for (;;) {
    const text = lines.join('\n')
    try {
      return { tree: parseTOML(text, { tomlVersion: '1.1' }).body[0], text, problems }
    } catch (error) {
      if (error instanceof RangeError) return { text, problems: [errorAt(FILE_START, { code: 'nested-too-deep' })] }
      if (!(error instanceof ParseError)) throw error
      const index = brokenLine(lines, error)
      const line = lines[index]
      problems.push(diagnose(line, error, index + 1))
      if (problems.length > retries || !line.trim() || !standsAlone(line)) return { text, problems }
      lines[index] = /^\s*\[/.test(line) ? `[[${SKIPPED_TABLE}]]` : ''
    }
  }
}

/** The parser notices an unfinished line, list or text only further down; this goes back to where it began. */
function brokenLine(lines: string[], error: ParseError): number {
  const noticed = Math.min(error.lineNumber, lines.length) - 1
  const before = lines.slice(0, noticed + 1)
  const fences = before.flatMap((line, index) => (line.match(/"""|'''/g) ?? []).map(() => index))
  if (/Unterminated string/.test(error.message) && fences.length % 2 === 1) return fences[fences.length - 1]

  let began = -1
  if (/comma|Unterminated (array|inline)/.test(error.message)) {
    began = before.findLastIndex((line) => /=\s*[[{]/.test(line))
  } else if (/equal|same line|Unspecified|table-key/.test(error.message)) {
    const atLineStart = error.column <= lines[noticed].search(/\S|$/) && !/^\s*=/.test(lines[noticed])
    if (atLineStart) began = before.slice(0, -1).findLastIndex((line) => /^\s*[^\s#]/.test(line))
  }
  return began < 0 ? noticed : began
}
