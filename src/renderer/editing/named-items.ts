import { RESERVED } from '../../core/rules/check-names'
import { keyInfoAt, type Table } from '../../core/rules/document'
import { parseExpression } from '../../core/rules/expression/parse'
import { namesAssigned, type Name } from '../../core/rules/expression/tree'
import type { Accepts } from '../../core/rules/fields'
import { formulasOf, type WrittenFormula } from '../../core/rules/formulas'
import { resolverFor } from '../../core/rules/names'
import type { Rules } from '../../core/rules/schema'
import { parseTomlDocument } from '../../core/rules/toml'
import { validateDocument } from '../../core/rules/validate'
import { BUILTINS } from '../../core/rules/variables'
import { BUILT_IN_POWERS, NAMED, type Look, type Named } from '../../core/rules/vocabulary'
import type { Catalogue } from '../../core/text/catalogue'
import { addTable, pairAt, type Entry } from './edits'
import { editItem, spelt } from './items'
import { outlineOf } from './outline'

/** A food, thing, power, zone, meter or option that rules can name. */
export interface NamedItem {
  sort: Named
  name: string
  keys: Table & { look?: Look; color?: string }
  /** For a thing that the file lacks: a few words on what it would be. */
  offer?: string
  /** Which of the ready-made ones it is. */
  ready?: ReadyMade
  /** The index of the file's nameless food or thing that would get this name. */
  names?: number
}

/** What a file has named. */
export interface OwnNames {
  things: NamedItem[]
  /** The file's variables, as the file spells them. */
  variables: string[]
}

const READY_MADE = {
  mushroom: ['food', { look: 'mushroom', every_s: 6, most: 1 }],
  mouse: ['food', { look: 'mouse', moves: 'flee', points: 3 }],
  coin: ['food', { look: 'coin', grow: 0 }],
  bomb: ['food', { look: 'bomb', grow: 0, points: 0 }],
  ball: ['food', { look: 'ball', moves: 'kicked' }],
  laser: ['thing', { moves: 'straight', meets: 'crash', damage: 1 }],
  boss: ['thing', { look: 'ogre', count: 1, size: [3, 3], health: 20, meets: 'crash', moves: 'wander' }],
  crate: ['thing', { count: 4, moves: 'pushed' }],
  brick: ['thing', { look: 'gem', count: 6, health: 1, meets: 'block' }],
  mine: ['thing', { keep: 4, meets: 'crash' }],
  dynamite: ['thing', { look: 'bomb', every_s: 3, lasts_ms: 2000 }],
  blast: ['thing', { look: 'blast', every_s: 3, lasts_ms: 500, meets: 'crash', damage: 1 }],
  it: ['power', { look: 'flame', color: '#ff4040', pace: 120 }],
  crown: ['power', { look: 'crown' }],
  potato: ['power', { look: 'potato', for_ms: 10_000 }],
  hill: ['zone', { center: [6, 4], look: 'crown' }],
  pool: ['zone', { center: [4, 3], look: 'drop', jump_s: 10 }],
  base: ['zone', { home: [5, 5] }],
  ink: ['zone', { owned: true }],
  belly: ['meter', { start: 10, max: 10, shows: 'bar' }],
  charge: ['meter', { max: 10, shows: 'bar' }],
  treasure: ['meter', { lasting: true }],
  aim: ['option', { min: 5, max: 50, default: 10 }],
} satisfies Record<string, [Named, NamedItem['keys']]>
export type ReadyMade = keyof typeof READY_MADE

/** The fewest keys that the check asks of a new thing of each sort. */
const PLAIN: Record<Named, NamedItem['keys']> = {
  food: { look: 'star' },
  thing: { look: 'star', keep: 1 },
  power: {},
  zone: { center: [4, 4] },
  meter: {},
  option: { min: 1, max: 10, default: 5 },
}

/** In cells: the width and height that a new zone must fit in. */
export type Room = readonly [width: number, height: number]
export const ANY_ROOM: Room = [Infinity, Infinity]

/** As much of a TOML text as can be read, whatever errors it has. */
export const rulesIn = (text: string): Rules => validateDocument(parseTomlDocument(text)).rules

function targetsOf({ text }: WrittenFormula): Name[] {
  const parsed = text.includes('=') ? parseExpression(text) : undefined
  return parsed?.ok ? namesAssigned(parsed.tree) : []
}

export function ownNames(rules: Rules): OwnNames {
  const resolve = resolverFor(rules, (formula) => targetsOf(formula).map(({ name }) => name))
  const assigned = formulasOf(rules).flatMap(targetsOf)
  const variables = assigned.filter(({ name }) => resolve(name)?.is === 'variable')
  return {
    things: NAMED.flatMap((sort) =>
      (rules[sort] ?? []).flatMap((keys): NamedItem[] => (keys.name ? [{ sort, name: keys.name, keys }] : [])),
    ),
    variables: [...new Map(variables.map(({ name, spelling }) => [name, spelling])).values()],
  }
}

/** The names of things of these sorts. The powers include the built-in ones. */
export function namesOfSorts(things: readonly NamedItem[], sorts: readonly Named[]): string[] {
  const own = things.filter(({ sort }) => sorts.includes(sort)).map(({ name }) => name)
  return sorts.includes('power') ? [...own, ...BUILT_IN_POWERS] : own
}

/** The words that a key can be given in a file with these things. */
export function wordsFor(accepts: Accepts, things: readonly NamedItem[]): readonly string[] {
  if (accepts.type === 'flag') return ['true', 'false', ...(accepts.words ?? [])]
  if (accepts.type === 'names') return [...new Set([...namesOfSorts(things, accepts.of), ...accepts.words])]
  return ('words' in accepts && accepts.words) || []
}

export function hasRoomFor(rules: Rules, table: Named | 'monster' | 'on'): boolean {
  const accepts = keyInfoAt([table])?.accepts
  return accepts?.type === 'tables' && (rules[table]?.length ?? 0) < accepts.most
}

export function newItem(sort: Named, name: string, room: Room, keys = PLAIN[sort], offer = ''): NamedItem {
  const fitted = (value: unknown): unknown =>
    Array.isArray(value) ? value.map((cells: number, axis) => Math.min(cells, room[axis])) : value
  return { sort, name, offer, keys: Object.fromEntries(Object.entries(keys).map(([key, is]) => [key, fitted(is)])) }
}

export function takenNames({ things, variables }: OwnNames): Set<string> {
  const names = [...things.map(({ name }) => name), ...variables, ...RESERVED, ...BUILTINS.keys()]
  return new Set(names.map((name) => name.toLowerCase()))
}

export function freeName(stem: string, taken: ReadonlySet<string>): string {
  let name = stem
  for (let number = 2; taken.has(name); number++) name = stem + number
  return name
}

/** A name that expressions can spell, from whatever was typed. Latin letters lose their accents, which are hard to type again. */
export function nameFrom(typed: string): string {
  const plain = typed
    .normalize('NFD')
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, '')
    .normalize()
    .toLowerCase()
  return (plain.match(/\p{L}[\p{L}\d]*|(?<=\p{L}.*)\d+/gu) ?? []).join('_')
}

/** The file's own things, and then those that a menu can make for it, under names that are free. */
export function thingsFor(rules: Rules, { workshop: { builder } }: Catalogue, room: Room): NamedItem[] {
  const own = ownNames(rules)
  const taken = takenNames(own)
  const free = (stem: string): string => {
    const name = freeName(stem, taken)
    taken.add(name)
    return name
  }
  const nameless = rules.food.flatMap((keys, names): NamedItem[] => {
    const stem = keys.look ?? (keys.kind === 'standard' ? builder.apple : keys.kind)
    const look = keys.look ?? (keys.kind === 'standard' ? 'apple' : undefined)
    const offer = builder.nameless({ number: names + 1 })
    return keys.name
      ? []
      : [
          {
            sort: 'food',
            name: free(stem),
            keys: { ...keys, look },
            offer,
            names,
          },
        ]
  })
  const namelessThings = (rules.thing ?? []).flatMap((keys, names): NamedItem[] => {
    const offer = builder.namelessThing({ number: names + 1 })
    return keys.name
      ? []
      : [{ sort: 'thing', name: free(nameFrom(keys.look ?? '') || builder.thing), keys, offer, names }]
  })
  const made = (Object.keys(READY_MADE) as ReadyMade[]).flatMap((id) => {
    const [[sort, keys], [name, offer]] = [READY_MADE[id], builder.readyMade[id]]
    const isMade = own.things.some((each) => each.sort === sort && each.name === name)
    return hasRoomFor(rules, sort) && !isMade ? [{ ...newItem(sort, free(name), room, keys, offer), ready: id }] : []
  })
  return [...own.things, ...nameless, ...namelessThings, ...made]
}

/** A mode without foods plays with one apple, which the first `[[food]]` would take away. */
export function withUsualApple(text: string, note = ''): string {
  const outline = outlineOf(text)
  const needsNone = outline.foods.length > 0 || pairAt(outline, 'food') || rulesIn(text).twist
  return needsNone ? text : addTable(text, 'food', note, [['keep', '1']])
}

/** The thing without its own ways to appear, for a rule or the map to put down. */
export function unsupplied(thing: NamedItem): NamedItem {
  const keep = thing.sort === 'food' ? 0 : undefined
  const { sort, keys } = thing
  return sort === 'zone'
    ? thing
    : { ...thing, keys: { ...keys, every_s: undefined, most: undefined, count: undefined, keep } }
}

/** The text with this thing added, if the text lacked it. */
export function withThing(text: string, { sort, name, keys, offer, names }: NamedItem): string {
  if (offer === undefined) return text
  const fed = sort === 'food' ? withUsualApple(text) : text
  if (names !== undefined) return editItem(fed, sort, names, { name })
  const entries = Object.entries({ name, ...keys }).flatMap(([key, value]): Entry[] =>
    value === undefined ? [] : [[key, spelt(value)]],
  )
  return addTable(fed, sort, '', entries)
}
