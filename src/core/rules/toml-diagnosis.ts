import type { ParseError } from 'toml-eslint-parser'
import { TYPOGRAPHIC_QUOTE, wideCharacterIn } from './expression/scanner'
import { errorAt, excerpt, type Fault, type Problem } from './problem'
import { RULE_KEYS } from './schema'
import { amountFor, isDuration, unitOf } from './units'

const TOP_KEYS = [...(RULE_KEYS.keys ?? [])]
/** Keys by name alone, since a broken line is looked at without its table. Of two namesakes, the first counts. */
const ALL_KEYS = new Map(TOP_KEYS.toReversed().flatMap(([name, info]) => [...(info.keys ?? [[name, info] as const])]))

/** The tables that a file may have many of. */
export const LISTED_TABLES = TOP_KEYS.filter(([, { accepts }]) => accepts.type === 'tables').map(([name]) => name)

/** Slips that have one likely meaning, and the line as it was meant. */
const REPAIRS: [slip: RegExp, meant: string][] = [
  [/^(?:\/\/|;|::|rem\s)\s*/i, '# '],
  [new RegExp(`^\\[\\[?\\s*(${LISTED_TABLES.join('|')})\\s*\\]?$`, 'i'), '[[$1]]'],
  [/^\[\s*(\w+)$/, '[$1]'],
  [/^(\w+) (\w+)\s*=\s*/, '$1_$2 = '],
  [/^(\w+)\s*(?::|==|\s(?=[\w"]))\s*/, '$1 = '],
  [/^(\w+)\s*=\s*(\d{1,3}),(\d{3})$/, '$1 = $2$3'],
  [/^(\w+)\s*=\s*0+(\d+)$/, '$1 = $2'],
  [/^(\w+\s*=.*)[,;]$/, '$1'],
]

/** No slip is this long, and the patterns here are not meant for more. */
const LONGEST_LINE = 4000

/** The line with its one-line texts and its comment blanked out. */
function codeOf(line: string): string {
  return line.replace(/"[^"]*"|'[^']*'|#.*/g, (skipped) => ' '.repeat(skipped.length))
}

/** The name in a line that is a `[table]` or a `[[table]]` and no more. */
export function headerIn(line: string): string | undefined {
  return /^(?:\[\s*(\w+)\s*\]|\[\[\s*(\w+)\s*\]\])$/.exec(codeOf(line).trim())?.slice(1).join('')
}

/** The name of the table that a line is in, and the index of its header. Lines count from 0. */
export function tableAround(lines: string[], index: number): [name: string, header: number] {
  const header = lines.findLastIndex((line, each) => each < index && /^\s*\[/.test(line) && headerIn(line))
  return [header < 0 ? '' : headerIn(lines[header])!.toLowerCase(), header]
}

/** A time with decimals is in seconds, and a key that counts milliseconds can hold it. Other problems stay as they are. */
export function explainDecimal(lines: string[], problem: Problem): Problem {
  if (problem.code !== 'decimal-number') return problem
  const [, stem, found] = /^\s*(\w+)_m?s\s*=\s*(\d*[.,]\d\d?)\s*(?:#|$)/.exec(lines[problem.line - 1]) ?? []
  if (!stem) return problem
  const key = `${stem.toLowerCase()}_ms`
  const hasKey = RULE_KEYS.keys?.get(tableAround(lines, problem.line - 1)[0])?.keys?.has(key)
  const ms = Math.round(Number(found.replace(',', '.')) * 1000)
  const isInSeconds = /_s\s*=/.test(lines[problem.line - 1])
  // `delay_ms = 62.5` is milliseconds already.
  if (!isInSeconds && ms >= 10_000) return problem
  return errorAt(problem, { code: 'part-of-a-second', found, suggestion: hasKey ? `${key} = ${ms}` : undefined })
}

/** A number with a unit: the line with the bare number that means the same, or else what the key takes. */
function unitFault(path: string, value: string): Fault | undefined {
  if (!/^\d[\d.,]*\s*(?:\p{L}|%$|:\d)/u.test(value) || /[,;]$|[-+*/=<>?(]/.test(value)) return undefined
  const written = path.slice(path.lastIndexOf('.') + 1).toLowerCase()
  const ending =
    (isDuration(value) && !unitOf(written) && ['_s', '_ms'].find((end) => ALL_KEYS.has(written + end))) || ''
  const key = written + ending
  const amount = amountFor(key, value)
  if (amount !== undefined) return { code: 'toml-slip', suggestion: excerpt(`${path}${ending} = ${amount}`) }
  const accepts = ALL_KEYS.get(key)?.accepts
  return accepts && { code: 'bad-value', key, found: excerpt(value), accepts }
}

function repaired(line: string): string | undefined {
  const bare = line.split(/\s#/)[0].trim()
  return REPAIRS.map(([slip, meant]) => bare.replace(slip, meant)).find((result) => result !== bare)
}

function valueFault(value: string): Fault | undefined {
  if (/^(true|false)$/i.test(value)) return { code: 'lower-case-flag', word: value.toLowerCase() }
  if (/^-?\d*(\.\d+|,\d\d?)$/.test(value)) return { code: 'decimal-number', found: excerpt(value) }
  if (/^(true|false)\b/.test(value)) return undefined
  return /^(?:[\p{L}(!#]|\d+\s*[-+*/%].)/u.test(value) ? { code: 'needs-quotes', word: excerpt(value) } : undefined
}

/** Names the mistakes that people usually make; the parser's own words cover the rest. */
export function diagnose(wholeLine: string, line: number, error: ParseError): Problem {
  const source = wholeLine.slice(0, LONGEST_LINE)
  const at = (index: number, fault: Fault): Problem => errorAt({ line, column: index + 1 }, fault)
  const start = source.search(/\S|$/)
  const noticed = error.lineNumber === line ? error.column : start

  const code = codeOf(source)
  const quote = TYPOGRAPHIC_QUOTE.exec(code)
  if (quote) return at(quote.index, { code: 'typographic-quote', char: quote[0] })
  const wide = wideCharacterIn(code)
  if (wide) return at(...wide)
  if (code.includes('\uFFFD')) return at(code.indexOf('\uFFFD'), { code: 'bad-bytes' })
  if (code.startsWith('```', start)) return at(start, { code: 'code-fence' })

  const [assignment, key] = /^\s*([\w.-]+)\s*=\s*/.exec(source) ?? ['', source.trim()]
  const value =
    assignment &&
    source
      .slice(assignment.length)
      .split(/\s#|^#\s/)[0]
      .trim()
  const meant = repaired(source)
  if (/multiple times/.test(error.message) && (!meant || headerIn(source))) {
    return at(noticed, { code: 'duplicate-key', key: excerpt(key) })
  }
  if (/Unterminated string/.test(error.message)) return at(assignment.length, { code: 'unclosed-text' })
  if (assignment && !value) return at(assignment.length, { code: 'missing-value', key: excerpt(key) })
  if (/^\w+$/.test(code.trim())) return at(start, { code: 'missing-value', key: excerpt(code.trim()) })

  const takesText = ['text', 'arenas'].includes(ALL_KEYS.get(key)?.accepts.type ?? '')
  const fault: Fault | undefined =
    takesText && /^\d/.test(value)
      ? { code: 'needs-quotes', word: excerpt(value) }
      : (valueFault(value) ?? unitFault(key, value))
  if (fault) return at(assignment.length, fault)
  if (meant) return at(noticed, { code: 'toml-slip', suggestion: excerpt(meant) })
  return at(noticed, { code: 'toml-syntax', detail: error.message })
}
