import { MAX_CELLS } from '../../arena/arena'
import { FLOOR, ringOf, type Cell } from '../../arena/grid'
import { isBall } from '../../engine/floor/ball'
import { closingTick } from '../../engine/lives/rings'
import { solidsOn } from '../../engine/snakes/collisions'
import { isReservedAgainst, isWall, NO_FOOD, type Board } from '../../engine/state/board'
import { cellOf, cellsOf, headOf } from '../../engine/state/body'
import { FANGS, FROZEN, GHOST, rateOf, STOP_DRAIN, type Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { cellsOfThing, kindOf } from '../../engine/state/things'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import type { Aims } from '../insight/aims'
import { ticksPerMove } from '../steering'

/** When each cell can hold a head, in ticks from now. */
export interface Forecast {
  board: Board
  /** Cells that the food on a cell would add. */
  growthOn(cell: Cell): number
  /** When the body on each cell has left; Infinity for a wall. */
  opensAt: Float32Array
  /** When each cell's ring closes. */
  closesAt: Float32Array
}

const RING_HORIZON = 12 * TICKS_PER_SECOND
/** How long a snake in a Stop with no limit is expected to stay. */
const LONG_STOP = 10 * TICKS_PER_SECOND
const FADING_TICKS = TICKS_PER_SECOND / 2

// Scratch space, good until the next forecast.
const opensAt = new Float32Array(MAX_CELLS)
const closesAt = new Float32Array(MAX_CELLS)

export function ticksToMove(snake: Snake): number {
  return Math.max(1, Math.ceil((snake.stride - snake.progress) / rateOf(snake)))
}

export function stopTicksLeft({ rules }: Round, snake: Snake): number {
  return rules.snakes.stop_limit_s > 0 ? snake.stopBudget / STOP_DRAIN : LONG_STOP
}

/** `tailLeavesAt` is when the snake next moves, plus any margin. */
function markBody(round: Round, snake: Snake, tailLeavesAt: number, period: number): void {
  const { body, growing } = snake
  const { tail } = round.rules.snakes
  const waits = tail === 'stays' ? Infinity : growing + Number(tail === 'solid')
  for (let index = 0; index < body.length; index++) {
    const cell = cellOf(body, index)
    opensAt[cell] = Math.max(opensAt[cell], tailLeavesAt + (waits + body.length - 1 - index) * period)
  }
}

/** A ghost goes through any body, and fangs through a rival's, as long as that is sure to last. */
function openToPowers(round: Round, me: Snake): void {
  if (!(me.traits & (GHOST | FANGS)) || me.powers.some(({ endsAt }) => endsAt - round.tick < FADING_TICKS)) return
  for (const { body } of round.snakes.filter(({ alive }) => alive)) {
    for (const cell of cellsOf(body))
      if (!isWall(round.board, cell) && solidsOn(round, me, cell).length === 0) opensAt[cell] = 0
  }
}

/** The forecast for `me`, moving on the next tick and then every `period`, after standing still for `wait` ticks. */
export function forecastFor(
  round: Round,
  me: Snake,
  { palate, shunned, errands }: Aims,
  period: number,
  wait = 0,
): Forecast {
  const { board, tick } = round
  const cells = board.terrain.length
  for (let cell = 0; cell < cells; cell++) opensAt[cell] = board.terrain[cell] === FLOOR ? 0 : Infinity
  for (const cell of round.foods.keys()) if (isReservedAgainst(board, cell, me.seat)) opensAt[cell] = Infinity
  for (const thing of round.things.values()) {
    const { meets, moves } = kindOf(round, thing)
    if (moves === 'pushed' && errands.at(0)?.cells[0] === thing.cell) continue
    if (meets !== 'pass' && moves !== 'hunt') for (const cell of cellsOfThing(round, thing)) opensAt[cell] = Infinity
  }

  if (shunned && !shunned[headOf(me.body)])
    for (let cell = 0; cell < cells; cell++) if (shunned[cell]) opensAt[cell] = Infinity

  // Half a tick early, so that rounding never bars a head from following its own tail.
  markBody(round, me, 0.5, period)
  for (const other of round.snakes) {
    if (!other.alive || other.id === me.id) continue
    const start =
      other.gear === 'stop' ? stopTicksLeft(round, other) : other.traits & FROZEN ? LONG_STOP : ticksToMove(other)
    // Another snake's tail is taken to leave a move late, since that snake may eat on the way.
    markBody(round, other, start + ticksPerMove(other) - wait, ticksPerMove(other))
  }

  openToPowers(round, me)

  closesAt.fill(Infinity, 0, cells)
  if (closingTick(round, round.closedRings) - tick < RING_HORIZON) {
    for (let cell = 0; cell < cells; cell++) closesAt[cell] = closingTick(round, ringOf(board, cell)) - tick - wait
  }
  const growthOn = (cell: Cell): number => {
    const food = board.foodAt[cell] === NO_FOOD ? undefined : round.foods.get(cell)
    return food && !isBall(round, food) ? palate.growthOf(food) : 0
  }
  return { board, growthOn, opensAt, closesAt }
}
