import { LANGUAGE_KEYS } from '../../core/languages'
import type { Rules } from '../../core/rules/schema'
import { CATALOGUES, type Catalogue } from '../../core/text/catalogue'
import { addTable, pairAt, setAside, setKey, type Entry, type Repeated } from './edits'
import { editItem } from './items'
import { withMap } from './map-text'
import { outlineOf } from './outline'
import { namedCells } from './painted-things'
import { arcade } from './recipe-book/arcade'
import { boards } from './recipe-book/boards'
import { contests } from './recipe-book/contests'
import { dangers } from './recipe-book/dangers'
import { foods } from './recipe-book/foods'
import { playground } from './recipe-book/playground'
import { powers } from './recipe-book/powers'
import { freeName, ownNames, rulesIn, takenNames, withUsualApple } from './named-items'
import { mayHave } from './trial'

/**
 * Pieces of TOML. `$word` stands for a note or a saying in the player's language, and `@word` for a name. One that has a
 * map or `food = []` is played without the usual apples.
 */
export const RECIPE_GROUPS = { arcade: { ...arcade, ...boards }, foods, powers, playground, contests, dangers }
const BOOK = { ...arcade, ...boards, ...foods, ...powers, ...playground, ...contests, ...dangers }

export type Recipe = keyof typeof BOOK
export const RECIPES = Object.keys(BOOK) as Recipe[]

type Words = Catalogue['workshop']['recipes']

interface Table {
  /** The table's name; empty for the top of the file. */
  name: string
  isListed: boolean
  entries: Entry[]
}

/** What a recipe with a `goal` of its own sets aside, so that the old goal does not end its rounds. */
const GOAL_KEYS = [
  ...['win_size', 'win_score', 'win_when', 'time_limit_s', 'time_up', 'close_in_s', 'rank_by', 'ends', 'teams'],
  ...['progress', 'target', ...LANGUAGE_KEYS.map((language) => `${language}.goal`)],
]
  .map((key) => `round.${key}`)
  .concat('snakes.lives')

const MAP = /^ *arena\.map = """\n([^"]*)"""\n+/m
const NO_APPLES = /^food = \[\]\n+/m

/** The recipe in these words, with names that the text does not use yet. */
export function spellRecipe(recipe: Recipe, { notes, sayings, names }: Words, text = ''): string {
  const words: Record<string, string> = { ...notes, ...sayings }
  const taken = takenNames(ownNames(rulesIn(text)))
  return BOOK[recipe]
    .trim()
    .replace(/^ +/gm, '')
    .replace(/@(\w+)/g, (_, name: keyof typeof names) => freeName(names[name], taken))
    .replace(/\$(\w+)/g, (_, word: string) => words[word])
}

/** Whether a recipe is a whole game, whose goal takes the place of the file's. */
export function hasGoal(recipe: Recipe): boolean {
  return /^ *(round\.)?goal = /m.test(BOOK[recipe])
}

/** A paragraph without a header is a table for each of its lines, such as `round.goal = …`. */
function tablesOf(paragraph: string): Table[] {
  const [header, ...lines] = paragraph.split('\n')
  const entryOf = (line: string): Entry => /(\w+) = (.*?)(?: # (.*))?$/.exec(line)!.slice(1) as Entry
  if (header.startsWith('['))
    return [{ name: header.replace(/\W/g, ''), isListed: header.startsWith('[['), entries: lines.map(entryOf) }]
  return [header, ...lines].map((line) => ({
    name: /^\w+(?=\.)|/.exec(line)![0],
    isListed: false,
    entries: [entryOf(line)],
  }))
}

/** Why a recipe cannot go into this file: a twist may not have all its tables, or its map would replace an arena that matters. */
export function hindranceTo(recipe: Recipe, rules: Rules): 'notInTwist' | 'hasMap' | undefined {
  const tables = [...BOOK[recipe].matchAll(/^ *(?:\[(\w+)\]|(\w+)\.\w+ = )/gm)]
  if (!tables.every(([, header, dotted]) => mayHave(rules, header ?? dotted))) return 'notInTwist'
  const hasOwn = rules.arena.map ?? rules.arena.name ?? namedCells(rules).at(0) ?? rules.zone?.find(({ rect }) => rect)
  return MAP.test(BOOK[recipe]) && hasOwn ? 'hasMap' : undefined
}

/** The text in which no plain apple comes. Its tables stay, so that the apples are easy to bring back. */
function withoutApples(text: string): string {
  const usual: Record<string, unknown> = rulesIn('').food[0]
  return rulesIn(text).food.reduce((sum, { keep, value, ...rest }, index) => {
    const isPlain = Object.entries(rest).every(([key, is]) => is === usual[key])
    return isPlain ? editItem(sum, 'food', index, { keep: 0 }) : sum
  }, text)
}

function withSetting(text: string, table: string, [key, value, comment]: Entry): string {
  const before = key === 'init' && rulesIn(text).init
  return setKey(text, table, [key, before ? JSON.stringify(`${before}, ${value.slice(1, -1)}`) : value, comment])
}

function withoutOldGoal(text: string, tables: Table[], description: string): string {
  const paths = tables.flatMap(({ name, entries }) => entries.map(([key]) => `${name}.${key}`))
  const cleared = GOAL_KEYS.filter((path) => !paths.includes(path)).reduce(setAside, text)
  // The starter's description, or an earlier recipe's, tells of the old goal. An author's own words stay.
  const pair = pairAt(outlineOf(text), 'description')
  const said = pair && text.slice(pair.valueFrom, pair.to)
  const isOurs = ({ workshop: { files, recipes } }: Catalogue): boolean =>
    files.starter({ name: '' }).includes(`description = ${said}`) ||
    RECIPES.some((recipe) => JSON.stringify(recipes.list[recipe].about) === said)
  return Object.values(CATALOGUES).some(isOurs)
    ? setKey(cleared, '', ['description', JSON.stringify(description)])
    : cleared
}

/** Adds a table at the end, so that a recipe's tables stay together, unless the file lists that kind in another way. */
function withTable(text: string, { name, entries }: Table, heading: string): string {
  const outline = outlineOf(text)
  const isLone = outline.tables.some((table) => table.name === name && !text.startsWith('[[', table.from))
  if (isLone || pairAt(outline, name)) return addTable(text, name as Repeated, heading, entries)
  return `${text.trimEnd()}\n\n${addTable('', name as Repeated, heading, entries)}`.trimStart()
}

/** The text with a recipe laid into it: its settings set, and its tables added. */
export function addRecipe(text: string, recipe: Recipe, words: Words): string {
  const { name, about } = words.list[recipe]
  const spelt = spellRecipe(recipe, words, text)
  const map = MAP.exec(spelt)?.[1].trim().split('\n')
  const hasApples = !map && !NO_APPLES.test(spelt)
  const tables = spelt.replace(MAP, '').replace(NO_APPLES, '').split('\n\n').flatMap(tablesOf)
  const listed = tables.filter(({ isListed }) => isListed)
  let laid = hasGoal(recipe) ? withoutOldGoal(text, tables, about) : text
  if (map) laid = withMap(['arena.starts', 'snakes.length'].reduce(setAside, laid), { map, wrap: false })
  // A new key goes right under its header.
  for (const { name, entries } of tables.filter(({ isListed }) => !isListed).toReversed()) {
    for (const entry of entries.toReversed()) laid = withSetting(laid, name, entry)
  }
  if (!hasApples) laid = withoutApples(withUsualApple(laid, words.notes.usualApple))
  else if (listed.some((table) => table.name === 'food')) laid = withUsualApple(laid, words.notes.usualApple)
  return listed.reduce((sum, table, index) => withTable(sum, table, index === 0 ? `${name}. ${about}` : ''), laid)
}
