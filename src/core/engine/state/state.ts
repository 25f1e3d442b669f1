import type { Cell, Size } from '../../arena/grid'
import type { Chance } from '../../chance'
import type { Action, Reaction } from '../../rules/actions'
import type { FoodTraits } from '../../rules/food-kinds'
import type { Opened, ROUND_LIMITS } from '../../rules/opening'
import type { FoodRule, PowerRule, ZoneRule } from '../../rules/schema'
import type { Kind } from '../../rules/things'
import type { EventName, Meeting, Motion, Who } from '../../rules/vocabulary'
import type { Seat } from '../../seats'
import type { Board } from './board'
import type { RoundEvent } from './events'
import type { Due, Egg, Food, Happening, Outcome, SeatState, Thing, Wisp, Zone } from './pieces'
import type { MatchSetup, StagedArena } from './setup'
import type { Snake } from './snake'

// A round holds its compiled rules, and they read the round, so the types of both stand here.

export interface Round {
  readonly revision: number
  /** Replaced as the round opens, if it has limits to work out. */
  rules: Opened<MatchSetup['rules']>
  readonly program: Program
  readonly arena: StagedArena
  /** The round's number in its match, from 1. */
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
  /** All the things that are not eaten, by id, oldest first. */
  things: Map<number, Thing>
  /** The id of the newest thing or food. */
  lastId: number
  eggs: Egg[]
  wisps: Wisp[]
  closedRings: number
  totalEaten: number
  /** The rule file's own variables, in the order of `program.variables`. */
  variables: Int32Array
  /** How many are on the board, for each kind of thing and each owner. */
  counts: Int16Array
  /** For each kind of thing: whether its `when` has fired and waits to be rearmed. */
  fired: boolean[]
  /** No thing expires before this tick. */
  nextExpiry: number
  /** No food or other thing moves, no placed wall goes and no power ends before these ticks. */
  nextFoodMove: number
  nextThingMove: number
  nextWallEnd: number
  nextPowerEnd: number
  /** A wall has gone up since the things were last looked over. */
  hasNewWalls: boolean
  zones: readonly Zone[]
  /** The walls that rules placed, each with the tick on which it goes. */
  walls: Map<Cell, number>
  due: Map<Cell, Due>
  /** What the rules have yet to hear of. */
  happenings: Happening[]
  /** How often each reaction has fired. */
  firings: number[]
  /** The last rest of each reaction that has one, for each seat. */
  rests: Map<number, Rest>
  /** The seats that a rule has made win. */
  champions: readonly Seat[]
  /** By cell, a bit for each seat that can get there, and bit 0 for the starts. None while nothing is cut off. */
  reach: Uint8Array | undefined
  reachIsStale: boolean
  /** What this tick may still spend. */
  effort: number
  /** Some tick has run out of effort. */
  overworked: boolean
  /** The keys that have divided by zero. */
  faults: readonly string[]
  /** What has happened since `takeEvents` was last called. */
  events: RoundEvent[]
  outcome: Outcome | undefined
  /** Once the round is over, the sides that won it or drew. */
  leaders: readonly number[]
}

/** From one tick until another, on which the rule may fire again. */
export interface Rest {
  readonly from: number
  readonly until: number
}

/** A key's value at this moment, clamped to its range. */
export type Ask = (round: Round, snake?: Snake, value?: number, happening?: Happening) => number

/** What an expression is asked about. The check lets it name a snake or a value only where there is one. */
export interface Scope {
  round: Round
  snake: Snake | undefined
  value: number
  /** In a rule: what it reacts to. */
  happening: Happening | undefined
}

export interface Power {
  name: string
  /** The `[[power]]` that defines this power; none for a built-in one. */
  rule?: PowerRule
  traits: number
  /** Percent of the usual speed. */
  pace: number
  /** How long the power lasts; 0 is for ever. */
  forMs: number
}

/** A kind of thing, ready to run. */
export interface ThingProgram extends Kind {
  index: number
  traits: FoodTraits
  moves: Motion | undefined
  /** A thing that is pushed blocks. */
  meets: Meeting
  /** What it adds to each of its cells in the board's `thingsAt`. */
  marks: number
  width: number
  height: number
  health: Ask | undefined
  /** The points of its path, there and back. */
  routeOn(size: Size): readonly Cell[]
  owner: NonNullable<FoodRule['owner']>
  /** The index of the zone that it appears in. */
  zone: number | undefined
  /** The cells that its `at` names. */
  cellsOn(round: Round): readonly Cell[] | undefined
  value: Ask
  /** What eating it does. */
  actions: Action<Ask>[]
  lastsMs: Ask
  moveMs: Ask
  count: Ask
  keep: Ask
  /** Its `every_s` in ticks; 0 if it has none. */
  period: number
  when: Ask | undefined
  rearm: Ask | undefined
  spawn: Ask | undefined
}

export interface ReactionProgram extends Omit<Reaction, 'actions'> {
  /** The reaction's place in the program's list. */
  slot: number
  event: EventName
  /** In ticks; 0 if the event is not timed. */
  period: number
  test: Ask | undefined
  restMs: Ask | undefined
  who: Who
  only: Ask | undefined
  /** For `who = "near"`. */
  radius: Ask
  actions: Action<Ask>[]
}

export interface ZoneProgram {
  rule: ZoneRule
  solid: Ask
  copies: Ask
}

/** The rules, ready to run. */
export interface Program {
  /** The names of the file's own variables, in lower case. */
  variables: string[]
  init: Ask
  /** Those of the keys that are asked for as the round opens which are expressions. */
  opening: Partial<Record<'length' | 'lives' | (typeof ROUND_LIMITS)[number], Ask>>
  snakeDelay: Ask
  /** None unless the board is dark. */
  sight: Ask | undefined
  /** What the braces in these words show, by the text between them. */
  shownIn(words: string): [source: string, Ask][]
  winWhen: Ask
  progress: Ask
  target: Ask
  /** The foods come first, at the indices of their tables. */
  things: ThingProgram[]
  /** The kind of a food that no table made: remains, or a rival's egg. */
  leftovers: ThingProgram
  powers: Power[]
  zones: ZoneProgram[]
  reactions: ReactionProgram[]
  /** Whether there is any reaction or zone. */
  reacts: boolean
  /** Whether there are things that have to be kept track of between their steps. */
  meets: boolean
  hears: Record<EventName, boolean>
  /** In ticks: every timed reaction falls on a multiple of it. 0 if there is none. */
  beat: number
  /** The reactions whose event is in this set of bits, in order. */
  reactionsTo(events: number): ReactionProgram[]
  /** The index of a named thing, power or zone among those of its sort. */
  indexOf(name: string): number
}
