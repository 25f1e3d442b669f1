import { bodyBehind } from '../arena/starts'
import { createChance } from '../chance'
import { createBoard } from './board'
import { hatchEggs } from './eggs'
import type { RoundEvent } from './events'
import { expireFoods, OWNERS } from './food'
import { supplyFoods } from './food-supply'
import { runStopBudgets } from './gears'
import { moveMonsters, placeMonsters } from './monsters'
import { layOut, workOutDelay } from './motion'
import { moveSnakes } from './moves'
import { settleRound } from './outcome'
import { compileProgram } from './program'
import { bringIn, returnSnakes } from './respawn'
import { reverseSnakes } from './reverse'
import { closeWalls } from './rings'
import { sideOf, type MatchSetup } from './setup'
import { createSnake, NEVER, WILD } from './snake'
import type { Round } from './state'

const NO_EVENTS: readonly RoundEvent[] = []

/** A round with its board and nothing on it. */
export function emptyRound({ revision, rules, arenas, seed }: MatchSetup, number: number): Round {
  const program = compileProgram(rules)
  const arena = arenas[(number - 1) % arenas.length]
  return {
    revision,
    rules,
    program,
    arena,
    number,
    tick: 0,
    chance: createChance(seed, number),
    board: createBoard(arena),
    seats: [],
    snakes: [],
    foods: new Map(),
    eggs: [],
    monsters: [],
    closedRings: 0,
    totalEaten: 0,
    variables: new Int32Array(program.variables.length),
    foodCounts: new Int16Array(rules.food.length * OWNERS),
    fired: rules.food.map(() => false),
    nextExpiry: Infinity,
    faults: [],
    events: [],
    outcome: undefined,
  }
}

/** Each round moves every seat on to the next start. */
function seatSnakes(round: Round, { rules, seats }: MatchSetup): void {
  const { lives, length } = rules.snakes
  round.arena.starts.forEach((start, id) => {
    const seat = seats[(id + (round.number - 1) * (seats.length - 1)) % seats.length]
    const snake = createSnake(rules, id, seat.seat, seat.pace)
    round.snakes.push(snake)
    layOut(round, snake, bodyBehind(round.board, start, length), start.heading)
    round.seats.push({
      seat: seat.seat,
      side: sideOf(seat),
      snake: id,
      lives: lives === 'unlimited' ? Infinity : lives,
      outAt: NEVER,
    })
  })
}

/** The round before its first tick. The events of its first foods wait in it. */
export function createRound(setup: MatchSetup, number = 1): Round {
  const round = emptyRound(setup, number)
  seatSnakes(round, setup)
  for (let count = 0; count < setup.rules.wild.count; count++) {
    const snake = createSnake(setup.rules, round.snakes.length, WILD, 100)
    round.snakes.push(snake)
    bringIn(round, snake)
  }
  round.program.init(round)
  for (const snake of round.snakes) workOutDelay(round, snake)
  placeMonsters(round)
  supplyFoods(round)
  return round
}

export function takeEvents(round: Round): readonly RoundEvent[] {
  const { events } = round
  if (events.length === 0) return NO_EVENTS
  round.events = []
  return events
}

/** Plays one tick in place, and returns all that happened since events were last taken. */
export function advanceRound(round: Round): readonly RoundEvent[] {
  if (round.outcome) return NO_EVENTS
  round.tick++
  reverseSnakes(round)
  moveSnakes(round)
  runStopBudgets(round)
  moveMonsters(round)
  hatchEggs(round)
  returnSnakes(round)
  closeWalls(round)
  expireFoods(round)
  supplyFoods(round)
  settleRound(round)
  return takeEvents(round)
}
