import { DIRECTIONS, opposite, turned, UP, type Direction } from '../../arena/direction'
import { FAR, neighbour, stepsBetween, type Cell } from '../../arena/grid'
import { bestBy, sumBy } from '../../collections'
import { ROLLS } from '../../engine/floor/ball'
import { isWall, type Board } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Thing } from '../../engine/state/pieces'
import type { Snake } from '../../engine/state/snake'
import { areAllies, isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { kindOf, layerOf } from '../../engine/state/things'
import { stepsToNearest } from '../way'

// Balls and crates: what a head sends on by running into it.

/** A shove's merit is the steps that it gains, or GOAL if it scores, less the cost of getting behind the thing. */
const GOAL = 30
const STEP_TO_THING = 0.6
/** A ball that stops within `steps` of a teammate has this merit. Whoever is `lead` steps farther off waits for it. */
const PASS = { steps: 5, merit: 2, lead: 2 }
/** The shoves that a crate counts for when none could bring it home. */
const STUCK = 60

/** By goal. A door that opens changes the count of floor. */
const known = new WeakMap<readonly Cell[], { floorCount: number; shoves: Uint8Array }>()

/** For each cell, the pushes from there to the goal, each with room for a head behind it. */
function pushesTo(board: Board, goal: readonly Cell[]): Uint8Array {
  const earlier = known.get(goal)
  if (earlier?.floorCount === board.floorCount) return earlier.shoves
  const shoves = new Uint8Array(board.terrain.length).fill(FAR)
  const queue = [...goal]
  for (const cell of goal) shoves[cell] = 0
  for (const cell of queue) {
    for (const way of DIRECTIONS) {
      const from = neighbour(board, cell, way)
      if (isWall(board, from) || shoves[from] !== FAR || isWall(board, neighbour(board, from, way))) continue
      shoves[from] = Math.min(FAR - 1, shoves[cell] + 1)
      queue.push(from)
    }
  }
  known.set(goal, { floorCount: board.floorCount, shoves })
  return shoves
}

const isKicked = (round: Round, thing: Thing): boolean => kindOf(round, thing).moves === 'kicked'

/** A ball comes off a wall by itself, so only a crate can be stuck. */
function stepsHome(round: Round, thing: Thing, cell: Cell, goal: readonly Cell[]): number {
  const { board } = round
  return isKicked(round, thing) ? stepsToNearest(board, cell, goal) : Math.min(STUCK, pushesTo(board, goal)[cell])
}

function pathOf(board: Board, from: Cell, heading: Direction, rolls: number): Cell[] {
  const path = [from]
  for (
    let cell = neighbour(board, from, heading);
    path.length <= rolls && !isWall(board, cell);
    cell = neighbour(board, cell, heading)
  ) {
    path.push(cell)
  }
  return path
}

const restOf = (board: Board, { cell, step }: Thing): Cell =>
  pathOf(board, cell, step?.heading ?? UP, step?.rolls ?? 0).at(-1) ?? cell

export function thingsLike(round: Round, sample: Thing): Thing[] {
  return [...layerOf(round, kindOf(round, sample)).values()].filter(({ rule }) => rule === sample.rule)
}

/** The steps that all things of this kind have yet to go. */
export function shovesLeft(round: Round, sample: Thing, goal: readonly Cell[]): number {
  return sumBy(thingsLike(round, sample), (thing) => stepsHome(round, thing, restOf(round.board, thing), goal))
}

/** Where a side wants things of one kind, and where it does not. */
export interface Pitch {
  goal: readonly Cell[]
  ownGoal: readonly Cell[]
  /** The snake plays together with its teammates. */
  passes: boolean
}

function matesOf(round: Round, me: Snake, { passes }: Pitch): Snake[] {
  const isMate = (other: Snake): boolean => other.id !== me.id && areAllies(round, other.seat, me.seat)
  return passes ? round.snakes.filter((other) => other.alive && isSteered(round, other) && isMate(other)) : []
}

interface Shove {
  way: Direction
  /** Where the head comes from. */
  behind: Cell
  path: Cell[]
  end: Cell
}

/** The best shoves that a snake could give a thing at rest. */
function bestShoves(round: Round, snake: Snake, thing: Thing, rest: Cell, pitch: Pitch): Shove[] {
  const { goal, ownGoal } = pitch
  const mates = matesOf(round, snake, pitch)
  const { board } = round
  const rolls = isKicked(round, thing) ? ROLLS[snake.gear === 'turbo' ? 'turbo' : 'normal'] : 1
  const shoves = DIRECTIONS.map((way) => {
    const path = pathOf(board, rest, way, rolls)
    return { way, path, behind: neighbour(board, rest, opposite(way)), end: path[path.length - 1] }
  })
  return bestBy(shoves, ({ path, behind, end }) => {
    if (isWall(board, behind) || path.length === 1 || path.some((cell) => ownGoal.includes(cell))) return -Infinity
    const gained = stepsHome(round, thing, rest, goal) - stepsHome(round, thing, end, goal)
    const nearer = path.some((cell) => goal.includes(cell))
      ? GOAL
      : (gained * ROLLS.normal) / Math.min(rolls, ROLLS.normal)
    const isPass = mates.some(({ body }) => stepsBetween(board, headOf(body), end) <= PASS.steps)
    return nearer + (isPass ? PASS.merit : 0) - STEP_TO_THING * stepsBetween(board, headOf(snake.body), behind)
  }).filter(({ behind }) => !isWall(board, behind))
}

/** Beside where a teammate's kick will bring the ball, and out of its way. None if the snake should kick it itself. */
function cellsToReceiveOn(round: Round, snake: Snake, ball: Thing, rest: Cell, pitch: Pitch): Cell[] {
  const { board } = round
  const stepsOf = ({ body }: Snake): number => stepsBetween(board, headOf(body), rest)
  const kicker = matesOf(round, snake, pitch).find((mate) => stepsOf(mate) + PASS.lead <= stepsOf(snake))
  if (!kicker || round.snakes.some((other) => other.alive && stepsOf(other) < stepsOf(kicker))) return []
  return bestShoves(round, kicker, ball, rest, { ...pitch, passes: false }).flatMap(({ way, path }) => {
    const short = path[Math.max(0, path.length - 3)]
    return ([-1, 1] as const).flatMap((side) => pathOf(board, short, turned(way, side), 2).slice(2))
  })
}

/** Where to go next to send the handiest such thing toward the goal: behind it, and then into it. */
export function cellsToShoveFrom(round: Round, snake: Snake, sample: Thing, pitch: Pitch): Cell[] {
  const { board } = round
  const head = headOf(snake.body)
  const astray = thingsLike(round, sample).filter((each) => isKicked(round, each) || !pitch.goal.includes(each.cell))
  const workOn = (each: Thing): number => (isKicked(round, each) ? 0 : stepsHome(round, each, each.cell, pitch.goal))
  const thing = bestBy(astray, (each) => -stepsBetween(board, each.cell, head) - workOn(each)).at(0)
  if (!thing) return []
  const rest = restOf(board, thing)
  const receiving = isKicked(round, thing) ? cellsToReceiveOn(round, snake, thing, rest, pitch) : []
  if (receiving.length > 0) return receiving
  const spots = bestShoves(round, snake, thing, rest, pitch).map(({ behind }) => behind)
  return spots.length === 0 || spots.includes(head) ? [rest] : spots
}
