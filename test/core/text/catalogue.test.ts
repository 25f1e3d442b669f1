import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { readMessages } from '../../../build/text-types.js'
import { languageFor, LANGUAGES } from '../../../src/core/languages'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import { parseMessages } from '../../../src/core/text/fluent'

const TEXT = join(import.meta.dirname, '../../../src/core/text')

/** Every message of a language as "file: id", with its variables' names. */
function variablesIn(language: string): Record<string, string[]> {
  const files = readdirSync(join(TEXT, language)).filter((file) => file.endsWith('.ftl'))
  const messages = files.flatMap((file) =>
    [...readMessages(join(TEXT, language, file))].map(([id, { types }]) => [
      `${file}: ${id}`,
      [...types.keys()].sort(),
    ]),
  )
  return Object.fromEntries(messages)
}

function entriesOf(value: unknown, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]]
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, `${path}.${key}`))
}

/** A message's words, with every variable left out. */
const wordsOf = (message): string => (typeof message === 'function' ? message({}) : message)

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const english = new Map(entriesOf(CATALOGUES.en))
  const pairs = entriesOf(CATALOGUES[language]).map(([path, message]) => ({
    path,
    words: wordsOf(message),
    original: wordsOf(english.get(path)),
  }))

  it('has every English message, with the same variables, and no other', () => {
    expect(variablesIn(language)).toEqual(variablesIn('en'))
  })

  it('is empty only where the English is', () => {
    expect(pairs.filter(({ words, original }) => (words === '') !== (original === ''))).toEqual([])
  })

  it('leaves no sentence untranslated', () => {
    const isSentence = (words: string): boolean => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(words)
    expect(pairs.filter(({ words, original }) => isSentence(original) && words === original)).toEqual([])
  })
})

it.each(LANGUAGES)(
  "asks for no choice or function on the phone's page in %s, which has no Fluent runtime",
  (language) => {
    const source = readFileSync(join(TEXT, language, 'phonePage.ftl'), 'utf8').replace(/^#.*/gm, '')
    expect(source.match(/\{(?! *(\$\w+|"[^"]*") *\}).*/g)).toBeNull()
  },
)

describe('a message', () => {
  const say = (pattern: string, variables: object, language = 'en'): string =>
    parseMessages(language, { './sample.ftl': `it = ${pattern}` }).sample.it(variables)

  it('is found by its file and id', () => {
    const files = { './a.b.ftl': 'c_d-e = One\nf_0 = Two\nf_1 = Three', './keys.ftl': 'round-win_size = Four' }
    expect(parseMessages('en', files)).toEqual({
      a: { b: { c: { 'd-e': 'One' }, f: ['Two', 'Three'] } },
      keys: { 'round.win_size': 'Four' },
    })
  })

  it("adds no marks, groups no digits, and leaves a player's text as it is", () => {
    expect(say('{ $name } has { $score }', { name: '{ $score }', score: 1234567 })).toBe('{ $score } has 1234567')
  })

  it('makes lists as its language does', () => {
    const names = ['Ana', 'Omar', 'Iris']
    expect(say('{ AND($names) }; { OR($names) }', { names })).toBe('Ana, Omar and Iris; Ana, Omar or Iris')
    expect(say('{ AND($names) }; { COUNT($names) }', { names }, 'es')).toBe('Ana, Omar e Iris; 3')
  })

  it('tells a variable that is given, even as 0, from one that is not', () => {
    const given = [{ it: 0 }, { it: 'a' }, { it: '' }, { it: undefined }, {}].map((each) => say('{ GIVEN($it) }', each))
    expect(given).toEqual(['yes', 'yes', 'no', 'no', 'no'])
  })
})

it.each([
  ['a = One\nb = { $open\n', /sample\.ftl:3: /],
  ['a = One\na = Two\n', /sample\.ftl:2: a is given twice/],
  ['a = One\nb = { c }\n', /sample\.ftl:2: there is no message called c/],
  ['a = { LIST($names) }\n', /sample\.ftl:1: there is no function called LIST/],
])('names the line of a mistake in %j', (source, complaint) => {
  const folder = mkdtempSync(join(tmpdir(), 'viboras-text-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'sample.ftl'), source)
  expect(() => readMessages(join(folder, 'sample.ftl'))).toThrow(complaint)
})

it('is English where a language lacks it, and keeps the English way of being called', () => {
  const english = { './a.ftl': 'one = One\ntwo = Two { $n }\nthree = Three', './b.ftl': 'four = Four' }
  const { a, b } = parseMessages('fr', { './a.ftl': 'one = Un\ntwo = Deux' }, english)
  expect([a.one, a.two({ n: 2 }), a.three, b.four]).toEqual(['Un', 'Deux', 'Three', 'Four'])
})

it('has no English message that nothing asks for', () => {
  const source = join(TEXT, '../..')
  const code = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
    .map((path) => readFileSync(join(source, path), 'utf8'))
  const words = new Set(
    code
      .join(' ')
      .split(/[^\w-]+/)
      .flatMap((word) => [word, ...word.split('-')]),
  )
  // Tests of their own hold these two to the schema and to the bundled files.
  const files = readdirSync(join(TEXT, 'en')).filter((file) => /(?<!^keys|^bundled)\.ftl$/.test(file))
  const unused = files.flatMap((file) => {
    const fluent = readFileSync(join(TEXT, 'en', file), 'utf8')
    // A key's name is looked up by whatever code the keyboard gives.
    const isAsked = (id: string): boolean =>
      id.startsWith('keyNames_') ||
      fluent.includes(`{ ${id} }`) ||
      id.split('_').every((part) => words.has(part) || /^\d+$/.test(part))
    return [...readMessages(join(TEXT, 'en', file)).keys()].filter((id) => !isAsked(id)).map((id) => `${file}: ${id}`)
  })
  expect(unused).toEqual([])
})

it.each([
  [['es-419'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['pt_BR.UTF-8'], 'pt-BR'],
  [['fr-CA', 'en'], 'fr'],
  [['DE'], 'de'],
  [['nl-NL', 'es_ES', 'en'], 'es'],
  [['et-EE'], 'en'],
  [[], 'en'],
])('takes the system languages %j for %s', (locales, language) => {
  expect(languageFor(locales)).toBe(language)
})
