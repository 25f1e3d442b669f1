import { describe, expect, it } from 'vitest'
import { LANGUAGES } from '../../src/core/languages'
import { bundledLine, lineId } from '../../src/core/text/rule-words'
import { BUNDLED_LINES, englishCatalogue } from './bundled-lines'

it('are all in the English catalogue, which holds no other', async () => {
  await expect(englishCatalogue()).toMatchFileSnapshot('../../src/core/text/en/bundled.ftl')
})

it('have an id each', () => {
  expect(new Set(BUNDLED_LINES.map(({ english }) => lineId(english))).size).toBe(BUNDLED_LINES.length)
})

describe.each(LANGUAGES)('in %s', (language) => {
  const lines = BUNDLED_LINES.map((line) => ({ ...line, words: bundledLine(line.english, language) }))

  it('are no longer than a rule file may write them, since a copy takes them over', () => {
    expect(lines.filter(({ words, longest }) => words.length > longest)).toEqual([])
  })

  it('show the same values', () => {
    const bracesIn = (words: string): string => String(words.match(/\{.*?\}/g))
    expect(lines.filter(({ words, english }) => bracesIn(words) !== bracesIn(english))).toEqual([])
  })
})
