import { range } from '../collections'
import { MAX_SEATS } from '../seats'

/** What an expression is asked about, beyond the round as a whole. An event has `me` and `other`. */
export type Subject = 'snake' | 'food' | 'event'

const FIRST_OF_ROUND = ['seconds', 'round', 'random', 'snakes', 'totalEaten', 'minSize', 'maxSize'] as const
const FIRST_OF_SNAKE = ['seat', 'size', 'eaten', 'score', 'growing'] as const
const LATER_OF_ROUND = ['maxWins', 'maxScore'] as const
const LATER_OF_SNAKE = ['x', 'y', 'lives', 'kills', 'wins', 'teamScore', 'side', 'gear'] as const

export const ROUND_VARIABLES = [...FIRST_OF_ROUND, ...LATER_OF_ROUND] as const
export const SNAKE_VARIABLES = [...FIRST_OF_SNAKE, ...LATER_OF_SNAKE] as const
export const FOOD_VARIABLES = ['value'] as const
/** Indexed by a seat's number, or by `seat` where there is a snake. */
const SEAT_VARIABLES = ['size', 'del', 'score'] as const

export type RoundVariable = (typeof ROUND_VARIABLES)[number]
export type SnakeVariable = (typeof SNAKE_VARIABLES)[number]
export type SeatVariable = (typeof SEAT_VARIABLES)[number]

export type Builtin = { spelling: string; needs?: Subject } & (
  | { of: 'round'; name: RoundVariable }
  | { of: 'snake'; name: SnakeVariable }
  | { of: 'food'; name: 'value' }
  | { of: 'seat'; name: SeatVariable; seat?: number }
)

const ALL: Builtin[] = [
  ...ROUND_VARIABLES.map((name): Builtin => ({ of: 'round', name, spelling: name })),
  ...SNAKE_VARIABLES.map((name): Builtin => ({ of: 'snake', name, spelling: name, needs: 'snake' })),
  ...FOOD_VARIABLES.map((name): Builtin => ({ of: 'food', name, spelling: name, needs: 'food' })),
  ...SEAT_VARIABLES.flatMap((name): Builtin[] => [
    ...range(1, MAX_SEATS).map((seat): Builtin => ({ of: 'seat', name, seat, spelling: `${name}[${seat}]` })),
    { of: 'seat', name, spelling: `${name}[seat]`, needs: 'snake' },
  ]),
]

const LATER = new Set<string>([...LATER_OF_ROUND, ...LATER_OF_SNAKE])
const bySpelling = (builtins: Builtin[]): ReadonlyMap<string, Builtin> =>
  new Map(builtins.map((builtin) => [builtin.spelling.toLowerCase(), builtin]))

/** The read-only names, by their lower-case spelling. */
export const BUILTINS = bySpelling(ALL)
/** Those of the first release. No file ever owned one of these, and they are all that a VIBORAS.bat file sees. */
export const FIRST_BUILTINS = bySpelling(ALL.filter(({ name }) => !LATER.has(name)))
