import { describe, expect, it } from 'vitest'
import { convertBatch } from '../../../src/core/rules/convert'
import { readRules } from '../../../src/core/rules/read'
import { layTwist, shortenedName } from '../../../src/core/rules/twist'
import { rulesDigest } from '../../../src/core/stats/digests'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import { labelOf } from '../../../src/core/text/labels'
import { lineId, wordsOf } from '../../../src/core/text/rule-words'
import { modes, twists } from '../../rules/bundled'

const read = (text: string, name = 'a.toml') => readRules(name, text, new Map())
const rulesOf = (text: string, name?: string) => {
  const { mode, problems } = read(text, name)
  expect(problems).toEqual([])
  return mode!.rules
}
const bundled = (fileName: string) => [...modes, ...twists].find((each) => each.fileName === fileName)!.mode!

describe("a player's own file", () => {
  it.each([
    ['[fr]', 'fr'],
    ['[ja]', 'ja'],
    ['[pt]', 'pt-BR'],
    ['[pt-BR]', 'pt-BR'],
    ['["pt_br"]', 'pt-BR'],
    ['[es-419]', 'es'],
    ['[en]', 'en'],
  ])('gives under %s what is read in %s', (header, language) => {
    const rules = rulesOf(`name = "Uno"\ndescription = "Dos"\n${header}\nname = "Tres"`)
    const shown = [
      wordsOf(rules, 'name', language),
      wordsOf(rules, 'description', language),
      wordsOf(rules, 'name', 'de'),
    ]
    expect(shown).toEqual(['Tres', 'Dos', 'Uno'])
  })

  it('translates any of its words, and plays for the same records', () => {
    const file = (more: (key: string) => string) => `
      hints = [{ look = "apple", text = "A"${more('text')} }]
      round = { goal = "B"${more('goal')} }
      meter = [{ name = "m", label = "C"${more('label')} }]
      on = [{ event = "eat", say = "D"${more('say')} }]`
    const rules = rulesOf(file((key) => `, pl.${key} = "ż"`))
    const { hints, round, meter, on } = rules
    const shown = [wordsOf(hints[0], 'text', 'pl'), wordsOf(round, 'goal', 'pl'), wordsOf(on[0], 'say', 'pl')]
    expect([...shown, labelOf(meter[0], 'pl')]).toEqual(['ż', 'ż', 'ż', 'ż'])
    expect(rulesDigest(rules)).toBe(rulesDigest(rulesOf(file(() => ''))))
  })

  it('may give a language that the game does not speak', () => {
    expect(rulesOf('name = "A"\nround.nl.goal = "C"\n[nl]\nname = "B"\n[zh-Hans]\nname = "D"').name).toBe('A')
  })

  it.each(['fi = 1', '[xq]\nname = "B"', '[snakes]\nnl.length = 3', '[fr]\nnmae = "B"'])(
    'is told of the slip in %j',
    (text) => {
      expect(read(text).problems).toMatchObject([{ code: 'unknown-key' }])
    },
  )

  it('does the same in the comments of a VIBORAS.bat file, which convert', () => {
    const keys = ['name = A', 'pt-BR.name = B', 'hints.1.look = apple', 'hints.1.text = C', 'hints.1.de.text = D']
    const text = `${keys.map((key) => `rem viboras.${key}\n`).join('')}set Snakes=2`
    for (const rules of [rulesOf(text, 'a.txt'), rulesOf(convertBatch('a', text))]) {
      expect([wordsOf(rules, 'name', 'pt-BR'), wordsOf(rules.hints[0], 'text', 'de')]).toEqual(['B', 'D'])
    }
  })
})

describe('a bundled line', () => {
  it('is translated in a copy for as long as it is unchanged', () => {
    const goalIn = (goal: string) => wordsOf(rulesOf(`round.goal = "${goal}"`).round, 'goal', 'es')
    expect(goalIn('Hit your rivals {hits} times')).toBe('Dales {hits} veces a tus rivales')
    expect(goalIn('Hit your rivals {hits} times!')).toBe('Hit your rivals {hits} times!')
  })

  it('is translated within a joined name, beside a name that is translated in its file', () => {
    const mine = read('name = "Mine"\nfr.name = "Le mien"').mode!
    const nameIn = (mode, language) => wordsOf(layTwist(mode, bundled('fangs.toml')).mode!.rules, 'name', language)
    expect(nameIn(bundled('classic.toml'), 'es')).toBe('Clásico + Colmillos')
    expect(nameIn(mine, 'es')).toBe('Mine + Colmillos')
    expect(nameIn(mine, 'fr')).toBe(`Le mien + ${CATALOGUES.fr.bundled[lineId('Fangs')]}`)
  })

  it('is never cut in half where a joined name is too long', () => {
    expect(shortenedName('King of the Hill + Snowballs + Droppings + Fangs')).toBe('King of the Hill + Snowballs + …')
  })
})
