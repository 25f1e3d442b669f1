import type { Direction } from '../arena/direction'
import type { Cell } from '../arena/grid'
import type { Chance } from '../chance'
import type { FoodKind } from '../rules/food-kinds'
import type { Seat } from '../seats'
import { copyBoard, type Board } from './board'
import { copyBody } from './body'
import type { RoundEvent } from './events'
import type { Program } from './program'
import type { MatchSetup, StagedArena } from './setup'
import type { Snake, SnakeId } from './snake'

export interface SeatState {
  seat: Seat
  /** The same for teammates. */
  side: number
  /** The id of the snake that the seat steers. */
  snake: SnakeId
  /** The one in play included; Infinity if unlimited. */
  lives: number
  /** The tick on which it went out, or NEVER. */
  outAt: number
}

/** Never changed once on the board, so copies of a round share it. */
export interface Food {
  readonly cell: Cell
  readonly kind: FoodKind
  readonly value: number
  /** A seat, or ANYONE. */
  readonly owner: Seat
  /** The index of the `[[food]]` that made it; none for remains and laid eggs. */
  readonly rule?: number
  readonly appearedAt: number
  /** Infinity if it lasts for ever. */
  readonly expiresAt: number
}

export interface Egg {
  readonly cell: Cell
  readonly seat: Seat
  readonly hatchesAt: number
}

export interface Monster {
  cell: Cell
  /** Of its last step; none before the first. */
  heading: Direction | undefined
  progress: number
  stride: number
}

export interface Outcome {
  /** Seats; none after a draw, or when a single side crashed. */
  winners: Seat[]
  reason: 'size' | 'condition' | 'filled' | 'crash' | 'time' | 'time-cap'
}

export interface Round {
  readonly revision: number
  readonly rules: MatchSetup['rules']
  readonly program: Program
  readonly arena: StagedArena
  /** From 1. */
  readonly number: number
  tick: number
  chance: Chance
  board: Board
  /** In order of start position. */
  seats: SeatState[]
  /** By id: the seats' snakes in order of start position, then wild ones, then hatchlings. */
  snakes: Snake[]
  /** By cell, oldest first. */
  foods: Map<Cell, Food>
  eggs: Egg[]
  monsters: Monster[]
  closedRings: number
  totalEaten: number
  /** The rule file's own variables, in the order of `program.variables`. */
  variables: Int32Array
  /** Foods on the board for each rule and owner. */
  foodCounts: Int16Array
  /** For each rule: whether its `when` has fired and waits to be rearmed. */
  fired: boolean[]
  /** No food expires before this tick. */
  nextExpiry: number
  /** The keys that have divided by zero. */
  faults: readonly string[]
  /** What has happened since they were last taken. */
  events: RoundEvent[]
  outcome: Outcome | undefined
}

/**
 * A copy for a bot to try things on. It shares nothing that changes, and holds nothing that a player cannot see: it has
 * the bot's generator, and no waiting turns.
 */
export function supposeRound(round: Round, chance: Chance): Round {
  return {
    ...round,
    chance,
    board: copyBoard(round.board),
    seats: round.seats.map((seat) => ({ ...seat })),
    snakes: round.snakes.map((snake) => ({ ...snake, body: copyBody(snake.body), turns: [] })),
    foods: new Map(round.foods),
    eggs: [...round.eggs],
    monsters: round.monsters.map((monster) => ({ ...monster })),
    variables: round.variables.slice(),
    foodCounts: round.foodCounts.slice(),
    fired: [...round.fired],
    events: [],
  }
}

export function copyRound(round: Round): Round {
  const copy = supposeRound(round, round.chance.clone())
  for (const { id, turns } of round.snakes) copy.snakes[id].turns = [...turns]
  copy.events = [...round.events]
  return copy
}
