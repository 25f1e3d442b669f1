import { excerpt, type Fault } from '../problem'

/** `rules` is `native` with the queries and `and`, `or` and `not`. `batch` is VIBORAS.bat's spelling: `!name!`, `^^^!` and `%%`. */
export type Dialect = 'rules' | 'native' | 'batch'

export type Token = { at: number; text: string } & (
  { type: 'number'; value: number } | { type: 'name' } | { type: 'symbol' } | { type: 'end' }
)

export class ExpressionError extends Error {
  constructor(
    readonly fault: Fault,
    readonly at: number,
  ) {
    super(fault.code)
  }
}

export const TYPOGRAPHIC_QUOTE = /[「」“”„‘’«»]/

/** The first sign, digit or space that an input method for Japanese typed in place of a plain one. */
export function wideCharacterIn(code: string): [at: number, fault: Fault] | undefined {
  const wide = /[\u3000\uff01-\uff5e]/.exec(code)
  return wide ? [wide.index, { code: 'wide-character', char: wide[0], plain: wide[0].normalize('NFKC') }] : undefined
}

const NAME = String.raw`[\p{L}_$#@][\p{L}\p{N}_$#@.]*(?:\[ *\w+ *\])*`
const SPACE = /\s*/y
const PLAIN_NAME = new RegExp(NAME, 'uy')
const DELAYED_NAME = new RegExp(String.raw`\^!(${NAME})\^!|!(${NAME})!`, 'uy')
const BATCH_CLOCK = /(?:\^?!|%)time[:%]/iy
const ESCAPED_NOT = /\^+!/y
const DOUBLED_OPERATOR = /(%%|\^\^(?!!))(\s*=)?/y
const LITERAL = /\.?\d[\p{L}\p{N}_.]*/uy
// cmd.exe ignores spaces inside an operator, so `a * = 2` is `a *= 2`.
const OPERATOR = /<\s*<(?:\s*=)?|>\s*>(?:\s*=)?|&\s*&|\|\s*\||[-+*/%&|^<>=!]\s*=|[^]/uy
const ONE_CHARACTER = /[^]/uy
/** Operators of other languages. Each is one token, so that the parser can say what to write in its place. */
const FOREIGN_OPERATOR = /=>|=<(?!<)|<>|[=!]==|=[*/]|(?:\+\+|--)(?=\s*(?:$|[,)]))/y
// A variable may have one of these names, so each is an operator only where a variable could not stand.
const AND_OR = /(?:and|or)(?![\p{L}\p{N}_$#@.])/iuy
const NOT = /not(?=\s*(?:\(|!(?!\s*=))|\s+(?!(?:and|or)\b)[\p{L}\p{N}_])/iuy

function literalValue(text: string, at: number): number {
  if (/^\d*\.\d*$/.test(text)) throw new ExpressionError({ code: 'decimal-number', found: excerpt(text) }, at)
  if (/^0x[\da-f]+$/i.test(text) && Number(text) <= 0xffffffff) return Number(text) | 0
  const value = /^0[0-7]*$/.test(text) ? parseInt(text, 8) : /^[1-9]\d*$/.test(text) ? Number(text) : Infinity
  if (value > 0x7fffffff) throw new ExpressionError({ code: 'bad-number', found: excerpt(text) }, at)
  return value
}

/** Splits an expression into tokens. What `!` and `^` mean depends on whether an operand is due. */
export function scan(source: string, dialect: Dialect): Token[] {
  const text = source.replaceAll('"', '')
  const sourceOffsets = text === source ? undefined : [...source.matchAll(/[^"]|$/g)].map((match) => match.index)
  const tokens: Token[] = []
  let offset = 0

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset
    const match = pattern.exec(text)
    if (match) offset = pattern.lastIndex
    return match
  }

  const batchToken = (at: number, operandDue: boolean): Token | undefined => {
    if (!operandDue) {
      const doubled = take(DOUBLED_OPERATOR)
      return doubled ? { type: 'symbol', text: doubled[1][0] + (doubled[2] ? '=' : ''), at } : undefined
    }
    if (take(BATCH_CLOCK)) throw new ExpressionError({ code: 'batch-time' }, at)
    const delayed = take(DELAYED_NAME)
    if (delayed) return { type: 'name', text: (delayed[1] ?? delayed[2]).replaceAll(' ', ''), at }
    return take(ESCAPED_NOT) ? { type: 'symbol', text: '!', at } : undefined
  }

  const rulesToken = (at: number, operandDue: boolean): Token | undefined => {
    const found = (operandDue ? take(NOT) : (take(AND_OR) ?? take(FOREIGN_OPERATOR)))?.[0].toLowerCase()
    return found ? { type: 'symbol', text: found === 'and' ? '&&' : found === 'or' ? '||' : found, at } : undefined
  }

  const plainToken = (at: number, operandDue: boolean): Token => {
    const literal = take(LITERAL)
    if (literal) return { type: 'number', text: literal[0], value: literalValue(literal[0], at), at }
    const name = take(PLAIN_NAME)
    if (name) return { type: 'name', text: name[0].replaceAll(' ', ''), at }
    const symbol = take(operandDue ? ONE_CHARACTER : OPERATOR)?.[0].replace(/\s/g, '') ?? ''
    if (TYPOGRAPHIC_QUOTE.test(symbol)) throw new ExpressionError({ code: 'typographic-quote', char: symbol }, at)
    const wide = wideCharacterIn(symbol)
    if (wide) throw new ExpressionError(wide[1], at)
    return { type: 'symbol', text: symbol, at }
  }

  const ownToken = { rules: rulesToken, batch: batchToken, native: undefined }[dialect]
  for (take(SPACE); offset < text.length; take(SPACE)) {
    const last = tokens.at(-1)
    const operandDue = !last || (last.type === 'symbol' && last.text !== ')')
    const at = sourceOffsets?.[offset] ?? offset
    tokens.push(ownToken?.(at, operandDue) ?? plainToken(at, operandDue))
  }
  tokens.push({ type: 'end', text: '', at: source.trimEnd().length })
  return tokens
}
