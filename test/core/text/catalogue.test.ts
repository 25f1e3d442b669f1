import { expect, it } from 'vitest'
import { languageFor } from '../../../src/core/languages'
import { CATALOGUES } from '../../../src/core/text/catalogue'

function entriesOf(value: unknown, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]]
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, `${path}.${key}`))
}

const [english, spanish] = [CATALOGUES.en, CATALOGUES.es].map((catalogue) => new Map(entriesOf(catalogue)))

it('has a Spanish entry of the same sort for every English one', () => {
  const sortOf = (value) => (value === '' ? 'empty' : typeof value)
  const differing = [...english].filter(([path, value]) => sortOf(spanish.get(path)) !== sortOf(value))
  expect(differing.map(([path]) => path)).toEqual([])
})

it('leaves no sentence untranslated', () => {
  const isSentence = (value) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(String(value).replace(/^\(.*?\) =>/, ''))
  const same = [...english].filter(([path, value]) => isSentence(value) && String(spanish.get(path)) === String(value))
  expect(same.map(([path]) => path)).toEqual([])
})

it('follows the first system language that it speaks', () => {
  expect([['es-MX'], ['fr-FR', 'es_ES', 'en'], ['et-EE'], []].map(languageFor)).toEqual(['es', 'es', 'en', 'en'])
})
