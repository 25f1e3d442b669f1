import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createChance } from '../../../src/core/chance'
import { calculate } from '../../../src/core/rules/expression/calculator'
import { formatExpression } from '../../../src/core/rules/expression/format'
import { treeOf } from '../../../src/core/rules/expression/parse'
import type { Dialect } from '../../../src/core/rules/expression/scanner'

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1]

/** The value, or "code@offset". `p` starts as 14 and `q` as -4. */
function answer(text: string, dialect?: Dialect) {
  const variables = new Map(Object.entries({ p: 14, q: -4, 'del[3]': 90 }))
  const result = calculate({ variables, chance: createChance(5) }, text, dialect)
  return result.ok ? result.value : `${result.fault.code}@${result.at}`
}

const cases = (table: Record<string, number | string>, dialect?: Dialect) =>
  it.each(Object.entries(table))('%s is %s', (text, expected) => expect(answer(text, dialect)).toBe(expected))

describe('literals and names', () => {
  cases({ '0x2A': 42, '0XfF': 255, '0755': 493, '0xFFFFFFFE': -2, '0x80000000': LOWEST, '2147483647': HIGHEST })
  cases({ P: 14, never: 0, 'DEL[3]': 90, 'del[ 3 ]': 90, 'año = 3, año': 3, 'constructor + __proto__': 0 })
  cases({ '1 + 019': 'bad-number@4', '7up': 'bad-number@0', '0x': 'bad-number@0', '0x100000000': 'bad-number@0' })
  cases({ '-2147483648': 'bad-number@1', '020000000000': 'bad-number@0', 'p * 1.5': 'decimal-number@4' })
})

describe('32-bit arithmetic', () => {
  cases({ '2147483647 + 2': LOWEST + 1, '65537 * 65537': 131073, '-0x80000000': LOWEST, '0x80000000 / -1': LOWEST })
  cases({ 'p / q': -3, '-p / 4': -3, 'p % q': 2, '-p % 4': -2, 'q % 2': 0, '0 * q': 0, '~p': -15, '!q': 0, '!!q': 1 })
  cases({ 'q >> 1': -2, '3 << 31': LOWEST, 'p << 32': 0, 'p << -1': 0, 'p >> 33': 0, 'q >> 40': -1, 'q >> -1': -1 })
  cases({ 'p / 0': 'divide-by-zero@0', 'p %= 0': 'divide-by-zero@0' })
})

describe('precedence', () => {
  cases({ '2 + p * 3': 44, '20 - 5 - 3': 12, '60 / 5 * 2': 24, '1 << 2 + 1': 8, '-p >> 1': -7, '!0 + 4': 5 })
  cases({ '3 < 1 << 2': 1, '1 == 5 > 2': 1, '6 & 2 == 2': 0, '6 ^ 3 & 5': 7, '4 | 6 ^ 6': 4, '0 && 1 | 1': 0 })
  cases({ '1 || 0 && 0': 1, '0 || 2 ? 8 : 9': 8, '0 ? 1 : 0 ? 2 : 3': 3, 'p >= 14': 1, 'p <= q': 0, 'p != q': 1 })
})

describe('order and side effects', () => {
  cases({ 'p = q = 6, p + q': 12, 'p + (p = 1)': 15, '(p = 1) + p': 2, 'p += (p = 2)': 4, 'p -= q *= 2': 22 })
  cases({ 'p <<= 2': 56, 'p >>= 2': 3, 'p &= 7': 6, 'p |= 1': 15, 'p ^= 5': 11, 'p /= 3': 4, 'p * = 2': 28 })
  cases({ '0 && (p = 1), p': 14, '5 || 1 / 0': 1, '1 ? 7 : (p = 1 / 0)': 7, '3 && 9': 1 })
})

describe('functions', () => {
  cases({ 'min(p, q, 0)': -4, 'MAX(p, q)': 14, 'abs(q)': 4, 'clamp(p, 0, 9)': 9, 'clamp(q, 0, 9)': 0, 'rand(6, 6)': 6 })
  cases({ 'abs(1, 2)': 'argument-count@0', '2 + mni(1, 2)': 'unknown-function@4', 'valueOf()': 'unknown-function@0' })

  it.each([
    ['rand(-1, 2)', -1, 2],
    ['rand(2, -1)', -1, 2],
    ['random / 8192', 0, 3],
  ])('%s gives all of %i to %i', (text, low, high) => {
    const calculator = { variables: new Map(), chance: createChance(1) }
    const seen = new Set(
      Array.from({ length: 200 }, () => calculate(calculator, text)).map((each) => each.ok && each.value),
    )
    expect(seen).toEqual(new Set([low, low + 1, high - 1, high]))
  })
})

describe('mistakes', () => {
  cases({
    '': 'expected-operand@0',
    'p +': 'expected-operand@3',
    '(p': 'expected-symbol@2',
    'p)': 'expected-operator@1',
  })
  cases({ 'p q': 'expected-operator@2', '3 = p': 'not-assignable@2', 'p ? 1': 'expected-symbol@5' })
  cases({ 'p + “1”': 'typographic-quote@4', 'random = 1': 'read-only-name@0', '(p and q)': 'expected-operator@3' })
})

describe('VIBORAS.bat’s spelling', () => {
  cases(
    { '^!p^!%4': 2, '!p!%%4': 2, '!del[3]!+!q!': 86, '^^^!p': 0, '^^^!^^^!p': 1, '!(p-14)': 1, '^^^!^!p^!': 0 },
    'batch',
  )
  cases({ '!p*!q': 0, '!z+!z': 2, 'p^^^^^!z': 15, '"p"+"1"': 15, 'p < < 1': 28, 'p%%=5': 4 }, 'batch')
  cases({ 'x=3,y=4,x*y': 3, '(x=3,y=4,x*y)': 12, '(1,2),3': 2, '1,1/0': 'divide-by-zero@0' }, 'batch')
})

it('prints any expression so that it means the same', () => {
  const { text } = fc.letrec<{ text: string }>((tie) => ({
    text: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom('p', 'q', '3', '0x80000000', '0xFFFFFFF0', 'random'),
      fc
        .tuple(tie('text'), fc.constantFrom(...'+ - * / % << >> < >= == != & ^ | && || ,'.split(' ')), tie('text'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom('-', '!', '~', '+', 'p =', 'q -=', 'abs'), tie('text'))
        .map(([head, rest]) => `(${head}(${rest}))`),
      fc.tuple(tie('text'), tie('text'), tie('text')).map(([test, yes, no]) => `(${test} ? ${yes} : ${no})`),
    ),
  }))
  const property = fc.property(text, (written) => answer(formatExpression(treeOf(written))) === answer(written))
  fc.assert(property, { seed: 1, numRuns: 500 })
})
