import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readRules } from '../../../src/core/rules/read'
import { RULE_KEYS } from '../../../src/core/rules/schema'
import { isLanguageKey } from '../../../src/core/rules/translations'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import { completionsAt } from '../../../src/renderer/editing/completion'
import { dialAt, turnOf } from '../../../src/renderer/editing/dial'
import { helpAt, helpNear } from '../../../src/renderer/editing/help'
import { inspect } from '../../../src/renderer/editing/inspection'
import { withMap } from '../../../src/renderer/editing/map-text'
import { markOf, mendOf } from '../../../src/renderer/editing/marks'
import { nameFrom } from '../../../src/renderer/editing/named-items'
import { addRecipe } from '../../../src/renderer/editing/recipes'
import { missingSettings } from '../../../src/renderer/editing/settings'
import { problemsIn } from '../../core/rules/reading'
import { commentsOf, shelf, TEXTS } from './texts'

const { en, es } = CATALOGUES
const own = inspect(
  'a.toml',
  'init = "prize = 1"\nzone = [{ name = "hill" }]\npower = [{ name = "it" }]\nmeter = [{ name = "water" }]\n' +
    'thing = [{ name = "crate" }]\noption = [{ name = "laps" }]',
  shelf,
)
const vocabulary = { ...own, text: en, arenas: ['four-rooms'] }
/** `|` is the cursor. */
const split = (marked: string) => [marked.replace('|', ''), marked.indexOf('|')] as const
const offered = (marked: string) => completionsAt(...split(marked), vocabulary)?.suggestions.map(({ label }) => label)

describe('completion', () => {
  it.each([
    ['[[food]]\nke|', 'keep', '[[food]]\nkeep = '],
    ['[[food]]\nk|epp = 2', 'keep', '[[food]]\nkeep = 2'],
    ['food = [{ value = 1, co| }]', 'color', 'food = [{ value = 1, color = "" }]'],
    ['[fo|]', '[[food]]', '[[food]]'],
    ['[[food]]\nkind = |', 'turbo', '[[food]]\nkind = "turbo"'],
    ['[[food]]\nkind = "t|"', 'turbo', '[[food]]\nkind = "turbo"'],
    ['snakes.gears = f|', 'false', 'snakes.gears = false'],
    ['[arena]\nname = ["four-|"]', 'four-rooms', '[arena]\nname = ["four-rooms"]'],
    ['[[food]]\nwhen = "1 + pr|"', 'prize', '[[food]]\nwhen = "1 + prize"'],
    ['[[food]]\nvalue = ra|', 'rand', '[[food]]\nvalue = "rand()"'],
    ['[th|]', '[[thing]]', '[[thing]]'],
    ['[[on]]\nplace = |', 'crate', '[[on]]\nplace = "crate"'],
    ['[[on]]\nremove = |', 'both', '[[on]]\nremove = "both"'],
    ['[[on]]\ndo = "target.h|"', 'health', '[[on]]\ndo = "target.health"'],
    ['[[on]]\nwhere = ["arena.w|", 2]', 'width', '[[on]]\nwhere = ["arena.width", 2]'],
    ['[[on]]\nif = "distance(o|)"', 'other', '[[on]]\nif = "distance(other)"'],
    ['round.win_score = la|', 'laps', 'round.win_score = "laps"'],
    ['snakes.lives = u|', 'unlimited', 'snakes.lives = "unlimited"'],
    ['[hi|]', '[[hints]]', '[[hints]]'],
    ['[[hints]]\nlook = "mon|"', 'monster', '[[hints]]\nlook = "monster"'],
    ['[[on]]\nzone = |', 'hill', '[[on]]\nzone = "hill"'],
    ['[[on]]\ngive = ["ghost", "|"]', 'it', '[[on]]\ngive = ["ghost", "it"]'],
    ['[[on]]\nif = "other.w|"', 'water', '[[on]]\nif = "other.water"'],
    ['[[on]]\nif = "i|"', 'in', '[[on]]\nif = "in()"'],
  ])('%j with %s', (marked, label, expected) => {
    const [text, at] = split(marked)
    const { from, to, suggestions } = completionsAt(text, at, vocabulary)!
    const { writes } = suggestions.find((each) => each.label === label)!
    expect(text.slice(0, from) + writes.join('') + text.slice(to)).toBe(expected)
  })

  it.each(['piłka', 'ボール'])('replaces the whole of a name such as %s', (name) => {
    for (const key of ['if', 'place']) {
      const [text, at] = split(`[[on]]\n${key} = "${name.slice(0, -1)}|${name.at(-1)}`)
      const { from, to } = completionsAt(text, at, vocabulary)!
      expect(text.slice(from, to)).toBe(name)
    }
    expect(nameFrom(`${name} Añil 2`)).toBe(`${name}_anil_2`)
  })

  it('offers only what can stand there', () => {
    expect(offered('[snakes]\ndelay_ms = "s|"')).toContain('size')
    expect(offered('[[food]]\nwhen = "s|"')).not.toContain('size')
    expect(offered('[wild]\n|\ncount = 1\n[round]')).toEqual(expect.not.arrayContaining(['count', 'wins']))
    expect(offered('[wild]\n|\ncount = 1\n[round]')).toContain('skill')
    expect(offered('[[on]]\nif = "in(|)"')).toEqual(['hill'])
    expect(offered('[[on]]\nif = "has(|)"')).toEqual(expect.arrayContaining(['it', 'ghost']))
    expect(offered('[[on]]\nwarp = |')).toEqual(['hill', 'random'])
    expect(offered('[[on]]\nif = "other.|"')).not.toContain('seconds')
    expect(offered('[[zone]]\nsolid = "|"').filter((name) => ['water', 'other', 'has'].includes(name))).toEqual([])
    expect(offered('[wild] # co|')).toBeUndefined()
  })
})

describe('help', () => {
  it.each([
    ['[[food]]\nke|ep = 2', 'keep', en.keys['food.keep']],
    ['[[hints]]\nte|xt = "Run"', 'text', en.keys['hints.text']],
    ['[[fo|od]]', '[[food]]', en.keys.food],
    ['[[food]]\nkind = "e|gg"', '"egg"', en.screens.howTo.foods.egg],
    ['init = "MAX|SIZE"', 'maxSize', en.workshop.help.variables.maxSize],
    ['init = "d|el[2]"', 'del[2]', en.workshop.help.seatVariables.del],
    ['init = "r|and(1, 2)"', 'rand(low, high)', en.workshop.help.functions.rand],
    ['init = "m|ine = 1"', 'mine', en.workshop.help.ownVariable],
    ['[[on]]\nevent = "kno|ckout"', '"knockout"', 'A rival crashes into you.'],
    ['[[on]]\ngive = "gh|ost"', '"ghost"', en.rules.powers.ghost.does],
    ['[[on]]\nif = "in(h|ill)"', 'hill', en.workshop.builder.own.zone],
    ['[[on]]\nif = "i|n(hill)"', 'in(ZONE)', en.workshop.help.functions.in],
    ['[[on]]\nif = "ot|her.size"', 'other', en.workshop.builder.whose.other],
    ['[[on]]\nwho = "constr|uctor"', 'who', en.keys['on.who']],
  ])('%j', (marked, title, about) => {
    expect(helpAt(...split(marked), en, own.things)).toMatchObject({ title, about })
  })

  it("falls back on the line's key, and on nothing else", () => {
    expect(helpNear(...split('[wild]\n  count = 1 # fe|w'), en)?.title).toBe('count')
    expect(helpNear(...split('[wild]\n|\ncount = 1'), en)).toBeUndefined()
  })

  it('names the language of a translation', () => {
    expect(helpNear(...split('[round]\nfr.go|al = "Gagne"'), en)?.about).toBe(
      'These words in another language: français.',
    )
  })

  it('has every key of the schema in Spanish, and no other', () => {
    const paths = ({ keys = new Map() }, prefix = '') =>
      [...keys].flatMap(([key, info]) => (isLanguageKey(key) ? [] : [prefix + key, ...paths(info, `${prefix}${key}.`)]))
    expect(Object.keys(es.keys).sort()).toEqual(paths(RULE_KEYS).sort())
  })
})

it.each([
  ['[[food]]\nkeep = 3|', '2', '4'],
  ['[snakes]\n|delay_ms = 100 # fast', '95', '110'],
  ['[arena]\nwidth = 34|', '30', '35'],
  ['[snakes]\nturbo = 9|', '8', '9'],
  ['[snakes]\ntail = "free"|', '"stays"', '"solid"'],
  ['[[on]]\ngive = "shield"|', '"ghost"', '"fast"'],
  ['snakes.gears = true|', 'false', 'false'],
])('turns the value in %j', (marked, ...expected) => {
  const [text, at] = split(marked)
  const dial = dialAt(text, at)!
  expect([turnOf(dial, text.slice(dial.from, dial.to), -1), turnOf(dial, text.slice(dial.from, dial.to), 1)]).toEqual(
    expected,
  )
})

it.each([
  ['kepp = 2', 'keep = 2'],
  ['kind = "bost" # note', 'kind = "boost" # note'],
  ['kind = boost', 'kind = "boost"'],
  ['kind = “boost”', 'kind = "boost"'],
  ['when = maxSize > 3', 'when = "maxSize > 3"'],
  ['when = "maxSise > 3"', 'when = "maxSize > 3"'],
  ['value = "rnd(1, 3)"', 'value = "rand(1, 3)"'],
  ['  keep: 2 # note', '  keep = 2 # note'],
  ['every s = 5', 'every_s = 5'],
  ['give = "gost"', 'give = "ghost"'],
  ['give = ["fast", "gost"]', 'give = ["fast", "ghost"]'],
  ['keep = "count(gost)"', 'keep = "count(ghost)"'],
  ['look = "mushrom"', 'look = "mushroom"'],
  ['color = #ff0000', 'color = "#ff0000"'],
])('mends %s', (line, expected) => {
  const [problem] = readRules('a.toml', `[[food]]\n${line}`).problems
  const { from, to } = markOf(line, problem)
  expect(line.slice(0, from) + mendOf(line.slice(from, to), problem) + line.slice(to)).toBe(expected)
  expect(problemsIn(`[[food]]\n${expected}`)).toEqual([])
})

it.each([
  ['lasts_s', 'lasts_ms'],
  ['every_ms', 'every_s'],
  ['lasts', 'lasts_ms'],
])('suggests but does not write a key in another unit than %s', (key, suggestion) => {
  const [problem] = readRules('a.toml', `[[food]]\n${key} = 6`).problems
  expect(problem).toMatchObject({ code: 'unknown-key', suggestion })
  expect(mendOf(key, problem)).toBeUndefined()
})

it('asks for the value of a key that stands alone', () => {
  expect(problemsIn('[[food]]\nkeep\nvalue = 2')).toEqual(['2:1 missing-value'])
})

it("lists a file's variables as it spells them, and where its foods stand", () => {
  const text = 'init = "Due = 20"\nfood = [{ when = "n += 1, due" }, {}]'
  expect(inspect('a.toml', text, shelf)).toMatchObject({
    variables: ['Due', 'n'],
    foods: [text.indexOf('{'), text.lastIndexOf('{')],
  })
})

it('answers sensibly in half-typed text', () => {
  const scraps = fc.constantFrom('', '"', '"""', '[', ']', '{', '}', '=', '\n', '#', '.', ',', '\\', '😀', '[[food]]')
  const check = ([, whole]: [string, string], place: number, cut: number, scrap: string) => {
    const at = place % (whole.length + 1)
    const text = whole.slice(0, at) + scrap + whole.slice(at + cut)
    const spans = [completionsAt(text, at, vocabulary), helpAt(text, at, en), dialAt(text, at)]
    for (const span of spans)
      expect(!span || (0 <= span.from && span.from <= span.to && span.to <= text.length)).toBe(true)
    const { mode, problems } = inspect('a.toml', text, shelf)
    for (const problem of problems) {
      const line = text.split('\n')[problem.line - 1]
      const { from, to } = markOf(line, problem)
      expect(0 <= from && from <= to && to <= line.length).toBe(true)
    }
    const edited = [addRecipe(text, 'gift', en.workshop.recipes), missingSettings(text, at).settings[0].add()]
    if (mode) edited.push(withMap(text, mode.arenas[0]))
    for (const each of edited) expect(commentsOf(each).length).toBeGreaterThanOrEqual(commentsOf(text).length)
  }
  const numRuns = Number(process.env.VIBORAS_PROPERTY_RUNS ?? 150)
  fc.assert(fc.property(fc.constantFrom(...TEXTS), fc.nat(), fc.nat(12), scraps, check), { seed: 7, numRuns })
})
