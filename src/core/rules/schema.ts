import { z } from 'zod'
import { MAX_HEIGHT, MAX_WIDTH } from '../arena/arena'
import { MAX_SEATS } from '../seats'
import { field, flag, formula, infoOf, oneOf, table, tables, text, whole, wholeOr } from './fields'
import { FOOD_KINDS } from './food-kinds'
import { MAX_FOOD_RULES, MAX_MONSTERS, MAX_ROTATED_ARENAS } from './limits'

export const RULE_FORMAT = 1
export const SKILLS = ['easy', 'normal', 'hard'] as const
export const DEFAULT_WIDTH = 46
export const DEFAULT_HEIGHT = 22
export const DEFAULT_MOST = 8
export const DEFAULT_SNAKE_DELAY = 'max(70, 150 - 2 * eaten)'
export const DEFAULT_MONSTER_DELAY = 'rand(200, 350)'
export const DELAY_RANGE = { low: 20, high: 5000 }

const arena = table(
  {
    width: whole(8, MAX_WIDTH, `Playable cells across; ${DEFAULT_WIDTH} if left out.`).optional(),
    height: whole(8, MAX_HEIGHT, `Playable cells down; ${DEFAULT_HEIGHT} if left out.`).optional(),
    map: field(z.string(), {
      accepts: { type: 'text' },
      help: 'A drawing in place of width and height: . floor, # wall, a pair of A–H a portal, > < ^ v a start.',
    }).optional(),
    name: field(z.union([z.string(), z.array(z.string()).min(1).max(MAX_ROTATED_ARENAS)]), {
      accepts: { type: 'arenas' },
      help: 'A bundled arena, or a list of them to rotate through, in place of width, height and map.',
    }).optional(),
    edges: oneOf(
      ['solid', 'wrap'],
      'Whether an edge is a wall or leads to the opposite side. If left out: solid, or what a bundled arena says.',
    ).optional(),
  },
  'Where the round is played.',
)

const snakes = table(
  {
    length: whole(2, 50, 'Cells of a snake at the start.').default(3),
    delay_ms: formula(
      { ...DELAY_RANGE, subjects: ['snake'] },
      'Milliseconds a cell in Normal gear, worked out at the start and after each move.',
    ).default(DEFAULT_SNAKE_DELAY),
    gears: flag('Whether snakes can shift between Turbo, Normal, Slow, Stop and Reverse.').default(true),
    turbo: whole(0, 9, 'Turbo charges at the start.').default(0),
    reverse: whole(0, 9, 'Reverse charges at the start.').default(0),
    stop_limit_s: whole(0, 600, 'Seconds a snake can stay in Stop, refilled as it moves; 0 is no limit.').default(0),
    grace_ms: wholeOr('forever', 0, 1000, 'Milliseconds a blocked snake has to turn away before it crashes.').default(
      0,
    ),
    tail: oneOf(
      ['free', 'solid', 'stays'],
      'free: a head may follow a moving tail. solid: it may not. stays: the snake grows on every move.',
    ).default('free'),
    head_on: oneOf(
      ['both', 'shorter', 'seat-order'],
      'Who crashes head-on: both, the shorter, or (moving one by one in seat order) the one that runs in.',
    ).default('both'),
    lives: wholeOr('unlimited', 1, 99, 'Crashes it takes to put a seat out of the round.').default(1),
    paint_head: flag('Whether the head takes the colour of the last food eaten.').default(false),
  },
  'How snakes start, move and crash.',
)

const round = table(
  {
    ends: oneOf(
      ['last-standing', 'first-crash', 'last-crash'],
      'The round is over when one side is left, when any seat is out, or when every seat is out.',
    ).default('last-standing'),
    rank_by: oneOf(['size', 'score'], 'What decides among the sides that can still win.').default('size'),
    remains: oneOf(['vanish', 'wall', 'food'], 'What a crashed snake turns into.').default('vanish'),
    time_limit_s: whole(0, 1800, 'Seconds after which the round ends; 0 is never.').default(0),
    close_in_s: whole(0, 1800, 'Seconds after which the walls close in, a ring every two; 0 is never.').default(0),
    win_size: whole(0, MAX_WIDTH * MAX_HEIGHT, 'The size that wins the round at once; 0 is none.').default(0),
    win_when: formula({ subjects: ['snake'] }, "Asked for each seat's snake on every tick; true wins.").optional(),
    wins: whole(1, 25, 'Rounds to take the match.').default(3),
  },
  'How a round ends, and who wins it.',
)

const food = table(
  {
    kind: oneOf(FOOD_KINDS, 'What eating it does.').default('standard'),
    owner: oneOf(
      ['anyone', 'each', 'smallest', 'largest'],
      'Who gets one; to other snakes it is a wall. If left out: anyone, or each for a reserved food.',
    ).optional(),
    value: formula(
      { low: 0, high: 999 },
      'What it is worth, worked out as it appears: 1–9 for a standard, reserved or boost food.',
    ).optional(),
    grow: formula(
      { low: 0, high: 999, subjects: ['snake', 'food'] },
      'Cells it adds, worked out as it is eaten. If left out: its value, or 0 for shrink.',
    ).optional(),
    points: formula(
      { low: -1_000_000, high: 1_000_000, subjects: ['snake', 'food'] },
      'Points it scores, worked out as it is eaten. If left out: its value, or 0 for shrink.',
    ).optional(),
    lasts_ms: formula(
      { low: 0, high: 3_600_000, subjects: ['food'] },
      'Milliseconds before it goes away, blinking in the last quarter; 0 is for ever.',
    ).default(0),
    color: field(z.string().regex(/^#[0-9a-fA-F]{6}$/), {
      accepts: { type: 'color' },
      help: 'Its colour, as "#rrggbb".',
    }).optional(),
    at: field(z.array(z.tuple([z.int(), z.int()])).min(1), {
      accepts: { type: 'cells' },
      help: 'The only cells it appears on, as [[x, y], …]; [0, 0] is top left.',
    }).optional(),
    apart: whole(0, 50, 'Steps it keeps from other foods, heads and monsters when it can.').default(0),
    keep: formula({ low: 0, high: 500 }, 'This many are always on the board, per owner; 1 if left out.').optional(),
    every_s: whole(1, 3600, 'One appears every so many seconds, the first after that long.').optional(),
    when: formula({}, 'One appears when this turns true; asked on every tick.').optional(),
    rearm: formula({}, '`when` fires again only after this has been true.').optional(),
    spawn: formula({}, 'Asked 30 times a second; a result above 0 makes one, with that value.').optional(),
    most: whole(
      1,
      500,
      `With every_s, when or spawn: the most on the board per owner; ${DEFAULT_MOST} if left out.`,
    ).optional(),
  },
  'One kind of food, and how it appears.',
)

const monster = table(
  {
    delay_ms: formula(DELAY_RANGE, 'Milliseconds a step, worked out for each step.').default(DEFAULT_MONSTER_DELAY),
  },
  'A monster that walks over everything toward the nearest head.',
)

const wild = table(
  {
    count: whole(0, 36, 'How many wild snakes there are.').default(0),
    skill: oneOf(SKILLS, 'How well they play.').default('normal'),
  },
  'Bots without a seat: they eat, block and crash, and never win.',
)

const title = {
  name: text(40, "The mode's name in the lobby; the file's name if left out.").optional(),
  description: text(300, 'A sentence or two for the lobby.').optional(),
}

export const rulesSchema = table(
  {
    format: whole(RULE_FORMAT, RULE_FORMAT, 'The version of the rule format.').default(RULE_FORMAT),
    ...title,
    min_players: whole(1, MAX_SEATS, 'The fewest seats, bots included.').default(1),
    max_players: whole(1, MAX_SEATS, 'The most seats, bots included.').default(MAX_SEATS),
    init: formula({}, "Runs once at the start of each round, to set the file's own variables.").optional(),
    es: table(title, 'The name and description in Spanish.').optional(),
    arena: arena.prefault({}),
    snakes: snakes.prefault({}),
    round: round.prefault({}),
    food: tables(food, MAX_FOOD_RULES).prefault([{}]),
    monster: tables(monster, MAX_MONSTERS).prefault([]),
    wild: wild.prefault({}),
  },
  'A Víboras game mode.',
)

/** The whole format as a tree of keys. */
export const RULE_KEYS = infoOf(rulesSchema)

/** Rules as a file writes them, with anything left out. */
export type WrittenRules = z.input<typeof rulesSchema>
export type Rules = z.output<typeof rulesSchema>
export type FoodRule = Rules['food'][number]
export type Skill = (typeof SKILLS)[number]
export type Formula = number | string

export const FOOD_TRIGGERS = ['every_s', 'when', 'spawn'] as const

export function isTriggered(rule: FoodRule): boolean {
  return FOOD_TRIGGERS.some((key) => rule[key] !== undefined)
}

export function ownerOf(rule: FoodRule): NonNullable<FoodRule['owner']> {
  return rule.owner ?? (rule.kind === 'reserved' ? 'each' : 'anyone')
}
