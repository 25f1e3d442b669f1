import { z } from 'zod'
import { MAX_HEIGHT, MAX_WIDTH } from '../arena/arena'
import { SCENERIES } from '../arena/sceneries'
import { MAX_SEATS } from '../seats'
import {
  color,
  field,
  flag,
  formula,
  infoOf,
  nameOf,
  oneOf,
  ownName,
  picture,
  table,
  tables,
  showingText,
  text,
  translations,
  whole,
  wholeOr,
} from './fields'
import { FOOD_KINDS, FOOD_TRAITS } from './food-kinds'
import {
  DEFAULT_LENGTH,
  LARGEST_THING,
  MAX_FOOD_RULES,
  MAX_HINTS,
  MAX_METERS,
  MAX_MONSTERS,
  MAX_OPTIONS,
  MAX_PATH_POINTS,
  MAX_POWERS,
  MAX_REACTIONS,
  MAX_ROTATED_ARENAS,
  MAX_THING_RULES,
  MAX_THINGS,
  MAX_ZONES,
  OPENING_RANGES,
} from './limits'
import { labelled, LONGEST_MS, meter, on, power, powerNames, zone } from './reacting-keys'
import { HINT_LOOKS, LOOKS, FOOD_MOTIONS, HEADINGS, MEETINGS, MOTIONS } from './vocabulary'

export const RULE_FORMAT = 1
export const SKILLS = ['easy', 'normal', 'hard', 'expert'] as const
export const DEFAULT_WIDTH = 46
export const DEFAULT_HEIGHT = 22
export const DEFAULT_SNAKE_DELAY = 'max(70, 150 - 2 * eaten)'
export const DEFAULT_MONSTER_DELAY = 'rand(200, 350)'
export const MOST_FOR_MEDAL = 1_000_000
export const DELAY_RANGE = { low: 20, high: 5000 }

/** In cells. So much light covers the largest arena from a corner. */
const FARTHEST_SIGHT = MAX_WIDTH + MAX_HEIGHT
export const LARGEST_OPTION = 1_000_000

/** A number that is asked for as the round starts, and then stays. */
const opening = (low: number, high: number, subjects: 'snake'[] = [], ...words: string[]): ReturnType<typeof formula> =>
  formula({ low, high, subjects, words })

const arena = table({
  width: whole(8, MAX_WIDTH).optional(),
  height: whole(8, MAX_HEIGHT).optional(),
  map: field(z.string(), { type: 'text' }).optional(),
  name: field(z.union([z.string(), z.array(z.string()).min(1).max(MAX_ROTATED_ARENAS)]), { type: 'arenas' }).optional(),
  edges: oneOf(['solid', 'wrap']).optional(),
  starts: oneOf(['pinwheel']).optional(),
  look: oneOf(SCENERIES).optional(),
})

const snakes = table({
  length: opening(...OPENING_RANGES.length, ['snake']).default(DEFAULT_LENGTH),
  delay_ms: formula({ ...DELAY_RANGE, subjects: ['snake'] }).default(DEFAULT_SNAKE_DELAY),
  gears: flag().default(true),
  stepping: flag().optional(),
  turbo: whole(0, 9).default(0),
  reverse: whole(0, 9).default(0),
  stop_limit_s: whole(0, 600).default(0),
  grace_ms: wholeOr('forever', 0, 1000).default(0),
  rescue_ms: whole(0, 10_000).optional(),
  tail: oneOf(['free', 'solid', 'stays']).default('free'),
  head_on: oneOf(['both', 'shorter', 'seat-order']).default('both'),
  lives: opening(...OPENING_RANGES.lives, ['snake'], 'unlimited').default(1),
  sight: formula({ low: 0, high: FARTHEST_SIGHT, subjects: ['snake'] }).optional(),
  paint_head: flag().default(false),
})

const round = table({
  ends: oneOf(['last-standing', 'first-crash', 'last-crash']).default('last-standing'),
  rank_by: oneOf(['size', 'score']).default('size'),
  remains: oneOf(['vanish', 'wall', 'food']).default('vanish'),
  time_limit_s: opening(...OPENING_RANGES.time_limit_s).default(0),
  close_in_s: whole(0, 1800).default(0),
  win_size: opening(...OPENING_RANGES.win_size).default(0),
  win_score: opening(...OPENING_RANGES.win_score).optional(),
  win_when: formula({ subjects: ['snake'] }).optional(),
  wins: whole(1, 25).default(3),
  time_up: oneOf(['rank', 'lose']).optional(),
  teams: oneOf(['lobby', 'together', 'pairs', 'one-against-all']).optional(),
  goal: showingText(60).optional(),
  ...translations({ goal: showingText(60).optional() }),
  progress: formula({ subjects: ['snake'] }).optional(),
  target: formula({ subjects: ['snake'] }).optional(),
})

const coordinate = z.union([z.int(), z.string()])

const food = table({
  kind: oneOf(FOOD_KINDS).default('standard'),
  owner: oneOf(['anyone', 'each', 'smallest', 'largest']).optional(),
  value: formula({ low: 0, high: 999 }).optional(),
  grow: formula({ low: 0, high: 999, subjects: ['snake', 'food'] }).optional(),
  points: formula({ low: -1_000_000, high: 1_000_000, subjects: ['snake', 'food'] }).optional(),
  lasts_ms: formula({ low: 0, high: LONGEST_MS, subjects: ['food'] }).default(0),
  color: color().optional(),
  at: field(z.array(z.tuple([coordinate, coordinate])).min(1), { type: 'cells', worked: true }).optional(),
  apart: whole(0, 50).default(0),
  keep: formula({ low: 0, high: 500 }).optional(),
  every_s: whole(1, 3600).optional(),
  when: formula().optional(),
  rearm: formula().optional(),
  spawn: formula().optional(),
  most: whole(1, 500).optional(),
  name: ownName().optional(),
  ...labelled,
  look: picture(LOOKS).optional(),
  give: powerNames().optional(),
  for_ms: formula({ low: 0, high: LONGEST_MS, subjects: ['snake', 'food'] }).optional(),
  zone: nameOf(['zone']).optional(),
  light: whole(0, FARTHEST_SIGHT).optional(),
  moves: oneOf(FOOD_MOTIONS).optional(),
  move_ms: formula({ ...DELAY_RANGE, subjects: ['food'] }).optional(),
  sign: whole(0, 9).optional(),
})

const { kind, owner, grow, points, give, for_ms, ...foodKeys } = food.shape

const thing = table({
  ...foodKeys,
  lasts_ms: food.shape.lasts_ms.unwrap().optional(),
  apart: food.shape.apart.unwrap().optional(),
  moves: oneOf(MOTIONS).optional(),
  count: formula({ low: 0, high: MAX_THINGS }).optional(),
  from: nameOf(['thing']).optional(),
  damage: formula({ low: 0, high: 9999, subjects: ['food'] }).optional(),
  meets: oneOf(MEETINGS).optional(),
  health: formula({ low: 1, high: 9999, subjects: ['food'] }).optional(),
  size: field(z.array(z.int().min(1).max(LARGEST_THING)).length(2), {
    type: 'numbers',
    parts: ['w', 'h'],
    largest: LARGEST_THING,
  }).optional(),
  heading: field(z.union([z.int().min(0).max(3), z.enum(HEADINGS)]), {
    type: 'number',
    low: 0,
    high: 3,
    words: HEADINGS,
  }).optional(),
  path: field(
    z
      .array(z.tuple([z.int(), z.int()]))
      .min(1)
      .max(MAX_PATH_POINTS),
    { type: 'cells' },
  ).optional(),
})

const monster = table({
  delay_ms: formula(DELAY_RANGE).default(DEFAULT_MONSTER_DELAY),
})

const wild = table({
  count: whole(0, 36).default(0),
  skill: oneOf(SKILLS).default('normal'),
})

const optionValue = whole(-LARGEST_OPTION, LARGEST_OPTION).optional()

/** In a match's setup, `default` is what the players chose. A missing key is reported by the check. */
const option = table({
  name: ownName().optional(),
  ...labelled,
  min: optionValue,
  max: optionValue,
  default: optionValue,
})

const medal = whole(0, MOST_FOR_MEDAL).optional()

const challenge = table({ by: oneOf(['time', 'score']).optional(), gold: medal, silver: medal, bronze: medal })

const rival = table({ skill: oneOf(SKILLS).optional() })

/** A missing `look` or `text` is reported by the check, which can say what to write. */
const hint = table({
  look: picture(HINT_LOOKS).optional(),
  color: color().optional(),
  text: text(60).optional(),
  ...translations({ text: text(60).optional() }),
})

const title = {
  name: text(40).optional(),
  description: text(300).optional(),
}

export const rulesSchema = table({
  format: whole(RULE_FORMAT, RULE_FORMAT).default(RULE_FORMAT),
  ...title,
  twist: flag().optional(),
  min_players: whole(1, MAX_SEATS).default(1),
  max_players: whole(1, MAX_SEATS).default(MAX_SEATS),
  init: formula().optional(),
  ...translations(title),
  arena: arena.prefault({}),
  snakes: snakes.prefault({}),
  round: round.prefault({}),
  food: tables(food, MAX_FOOD_RULES).prefault([{}]),
  thing: tables(thing, MAX_THING_RULES).optional(),
  monster: tables(monster, MAX_MONSTERS).prefault([]),
  wild: wild.prefault({}),
  power: tables(power, MAX_POWERS).optional(),
  zone: tables(zone, MAX_ZONES).optional(),
  meter: tables(meter, MAX_METERS).optional(),
  option: tables(option, MAX_OPTIONS).optional(),
  on: tables(on, MAX_REACTIONS).optional(),
  challenge: challenge.optional(),
  rival: tables(rival, MAX_SEATS - 1).optional(),
  hints: tables(hint, MAX_HINTS).optional(),
})

/** The whole format as a tree of keys. */
export const RULE_KEYS = infoOf(rulesSchema)

/** Rules as a file writes them, with anything left out. */
export type WrittenRules = z.input<typeof rulesSchema>
export type Rules = z.output<typeof rulesSchema>
export type FoodRule = Rules['food'][number]
export type ThingRule = NonNullable<Rules['thing']>[number]
export type OnRule = NonNullable<Rules['on']>[number]
export type PowerRule = NonNullable<Rules['power']>[number]
export type OptionRule = NonNullable<Rules['option']>[number]
export type ZoneRule = NonNullable<Rules['zone']>[number]

type OwnKey<Value> = Exclude<keyof Value & string, 'es'>
/** Every key of a table and of the tables in it, with dots: `food.keep`. Translations are left out. */
type PathsIn<Value> = Value extends string
  ? never
  : Value extends readonly (infer Item)[]
    ? PathsIn<Item>
    : Value extends object
      ? { [Key in OwnKey<Value>]-?: Key | `${Key}.${PathsIn<NonNullable<Value[Key]>>}` }[OwnKey<Value>]
      : never
export type KeyPath = PathsIn<Rules>
export type Skill = (typeof SKILLS)[number]
export type Formula = number | string

export const FOOD_TRIGGERS = ['every_s', 'when', 'spawn'] as const

export function isTriggered(rule: Pick<FoodRule, (typeof FOOD_TRIGGERS)[number]>): boolean {
  return FOOD_TRIGGERS.some((key) => rule[key] !== undefined)
}

export function ownerOf(rule: FoodRule): NonNullable<FoodRule['owner']> {
  return rule.owner ?? FOOD_TRAITS[rule.kind].defaults.owner
}
