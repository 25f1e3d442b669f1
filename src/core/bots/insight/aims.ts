import { DIRECTIONS } from '../../arena/direction'
import { neighbour, stepsBetween, type Cell } from '../../arena/grid'
import { bestBy } from '../../collections'
import { isBall } from '../../engine/floor/ball'
import { isOpenTo, isReservedAgainst, isWall } from '../../engine/state/board'
import { cellsOf, headOf } from '../../engine/state/body'
import type { Food } from '../../engine/state/pieces'
import { FROZEN, headingOf, type Snake, type SnakeId } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { cellsOfThing } from '../../engine/state/things'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import { cellsToShoveFrom, shovesLeft, thingsLike } from '../ahead/shoving'
import { ticksPerMove } from '../steering'
import type { Palate } from '../taste'
import { stepsToNearest } from '../way'
import { cellsOfPart, type Venture } from './ventures'
import type { Wish } from './weigh'

/** Somewhere to go now. */
export interface Errand {
  /** Stays the same for as long as the errand does, even if its cells move. */
  key: string
  cells: readonly Cell[]
  worth: number
  steps: number
  /** The errand is a food that lies still. */
  isMeal?: boolean
  /** The id of the food, if the errand is one that moves. */
  quarry?: number
  /** It is done with the action, which a snake in Turbo cannot take. */
  isAimed?: boolean
  /** The snake that the errand is after, and whether a touch does the deed. */
  prey?: { id: SnakeId; isTouched: boolean }
  /** For a zone to be in: the tick on which being elsewhere means a crash, or Infinity. */
  dueAt?: number
  /** It comes up again and again in other places, so that a faster snake does more of it. */
  paysForSpeed?: boolean
}

/** A snake's wishes, as places on the board as it stands. */
export interface Aims {
  /** Errands by their worth for the way there, the best first. */
  errands: Errand[]
  /** Heads and foods to get away from, that are near enough to matter. */
  threats: Cell[]
  /** Not 0 for each cell where being there does harm. */
  shunned: Uint8Array | undefined
  /** The worth of foods, including what the rules add to each. */
  palate: Palate
  /** The worth of a turbo charge in meals, while the snake saves up for a fast. */
  charge?: number
  /** It is in Turbo or about to be, and goes without food to stay so. */
  fasts?: boolean
  /** Where it heads off the snake that it hunts. */
  ambush?: Cell
}

/** Steps to a typical next errand. Adding these keeps a crumb close by from outweighing a feast farther off. */
export const USUAL_ERRAND = 12
/** Steps within which a snake runs from a threat: far, unless it has something as weighty to do. */
const FLIGHT = { far: 9, near: 3 }
/** Cells ahead of another snake at which it may be met, and cut off. */
const LONGEST_LEAD = 8
const TRIP_LEAD = 3
/** A snake comes no nearer than this to what it would strike. */
const ARMS_LENGTH = 3
/** A fear smaller than this share of the best errand is not worth a detour. */
const TRIFLE = 0.1
/** A food that does this much harm is no better than a wall. */
const DEADLY = -0.15
/** Spare time, beyond the way there, with which a refuge can wait. A snake already there stays until it has more. */
const FINE_SLACK_TICKS = { away: 1.5 * TICKS_PER_SECOND, there: 5 * TICKS_PER_SECOND }
const SLACK_TICKS = { away: 3.5 * TICKS_PER_SECOND, there: 7 * TICKS_PER_SECOND }
/** How much longer the real way is taken to be than the straight one. */
const DETOUR = 1.5
/** The share of its worth that an errand keeps while it can wait. */
const UNHURRIED = 0.002
const MOST_FOODS = 16

type Prospect = Pick<Errand, 'worth' | 'steps'>

export const yieldOf = ({ worth, steps }: Prospect): number => worth / (steps + USUAL_ERRAND)

function trackAhead({ board }: Round, snake: Snake, length: number): Cell[] {
  const track: Cell[] = []
  const moves = snake.gear !== 'stop' && !(snake.traits & FROZEN)
  for (let cell = headOf(snake.body); moves && track.length < length; track.push(cell)) {
    cell = neighbour(board, cell, headingOf(snake))
    if (isWall(board, cell)) break
  }
  return track
}

/** The nearest cell on which some of the other's body will lie by the time that this snake gets there. */
function meetingCell(round: Round, snake: Snake, other: Snake): Cell {
  const ahead = trackAhead(round, other, LONGEST_LEAD)
  const track = [...cellsOf(other.body).slice(1).reverse(), ...ahead]
  const theirMoves = ahead.length > 0 ? ticksPerMove(snake) / ticksPerMove(other) : 0
  const stepsTo = (cell: Cell): number => stepsBetween(round.board, headOf(snake.body), cell)
  const inTime = track.filter((cell, fromTail) => (stepsTo(cell) - 1) * theirMoves <= fromTail)
  return bestBy(inTime, (cell) => -stepsTo(cell)).at(0) ?? track.at(-1) ?? headOf(other.body)
}

function cellsOfWish(
  round: Round,
  snake: Snake,
  venture: Venture,
  wishes: readonly Wish[],
  isKeen: boolean,
): readonly Cell[] {
  if ('other' in venture) {
    const other = round.snakes[venture.other]
    if (!other.alive || venture.type === 'suffer') return []
    if (venture.type === 'trip') return trackAhead(round, other, TRIP_LEAD).slice(-1)
    const cell = meetingCell(round, snake, other)
    if (venture.type === 'bite') return [cell]
    const beside = DIRECTIONS.map((way) => neighbour(round.board, cell, way))
    return snake.touching.includes(other.id) ? [] : beside.filter((each) => isOpenTo(round.board, each, snake.seat))
  }
  if (venture.type === 'stand') return [venture.cell]
  if (venture.type === 'visit') return cellsOfPart(round.zones[venture.zone], venture.bits)
  if (venture.type === 'meet' || venture.type === 'strike') {
    const least = venture.type === 'strike' ? ARMS_LENGTH : 0
    const cells = thingsLike(round, venture.thing).flatMap((thing) => cellsOfThing(round, thing))
    return stepsToNearest(round.board, headOf(snake.body), cells) >= least ? cells : []
  }
  if (venture.type !== 'score') return []
  const [goal, ...ownGoals] = [
    venture,
    ...wishes.flatMap((wish) => (wish.venture.type === 'score' && wish.worth < 0 ? wish.venture : [])),
  ].map(({ zone, bits }) => cellsOfPart(round.zones[zone], bits))
  return cellsToShoveFrom(round, snake, venture.thing, { goal, ownGoal: ownGoals.flat(), passes: isKeen })
}

export const byYield = (a: Prospect, b: Prospect): number => yieldOf(b) - yieldOf(a) || a.steps - b.steps

function bestMeals({ board, foods }: Round, snake: Snake, palate: Palate): Errand[] {
  const best: (Prospect & { food: Food })[] = []
  for (const food of foods.values()) {
    if (isReservedAgainst(board, food.cell, snake.seat)) continue
    const meal = { food, worth: palate.worthOf(food), steps: stepsBetween(board, headOf(snake.body), food.cell) }
    if (meal.worth < 0 || (best.length === MOST_FOODS && byYield(meal, best[MOST_FOODS - 1]) >= 0)) continue
    best.push(meal)
    best.sort(byYield).splice(MOST_FOODS)
  }
  return best.map(({ food: { id, rule, step, cell, appearedAt }, worth, steps }) => {
    const key = `food ${rule} ${step ? appearedAt : cell}`
    return { key, cells: [cell], worth, steps, isMeal: !step, quarry: step && id }
  })
}

/** Lowers the worth of a refuge that can wait: a zone that only puts off a crash is not worth living in. */
function timed({ tick }: Round, snake: Snake, errand: Errand, dueAt: number, isFine: boolean): Errand {
  const slack = dueAt - tick - DETOUR * errand.steps * ticksPerMove(snake)
  const canWait =
    dueAt < Infinity && slack > (isFine ? FINE_SLACK_TICKS : SLACK_TICKS)[errand.steps > 0 ? 'away' : 'there']
  return { ...errand, dueAt, worth: errand.worth * (canWait ? UNHURRIED : 1) }
}

function errandsOf(round: Round, snake: Snake, wishes: readonly Wish[], palate: Palate, isKeen: boolean): Errand[] {
  const { board } = round
  const head = headOf(snake.body)
  const errands: Errand[] = []
  for (const { venture, worth, dueAt } of wishes) {
    const cells = worth > 0 ? cellsOfWish(round, snake, venture, wishes, isKeen) : []
    if (cells.length === 0) continue
    const key = `${venture.type} ${'other' in venture ? venture.other : 'zone' in venture ? venture.zone : 'thing' in venture ? venture.thing.rule : ''}`
    const isAimed = venture.type === 'hit' || venture.type === 'strike'
    const prey = 'other' in venture ? { id: venture.other, isTouched: venture.type === 'touch' } : undefined
    const jumps = venture.type === 'visit' && !!round.program.zones[venture.zone].rule.jump_s
    const paysForSpeed = jumps || venture.type === 'score' || venture.type === 'touch'
    const errand = { key, cells, worth, steps: stepsToNearest(board, head, cells), prey, isAimed, paysForSpeed }
    errands.push(venture.type === 'visit' ? timed(round, snake, errand, dueAt, isKeen && !jumps) : errand)
  }
  return [...errands, ...bestMeals(round, snake, palate)].sort(byYield)
}

function shunnedCells(round: Round, fears: readonly Wish[]): Uint8Array | undefined {
  const { board, zones } = round
  let shunned: Uint8Array | undefined
  const shun = (cells: readonly Cell[]): void => {
    shunned ??= new Uint8Array(board.terrain.length)
    for (const cell of cells) shunned[cell] = 1
  }
  for (const { venture, worth } of fears) {
    if (venture.type === 'visit') {
      shun(cellsOfPart(zones[venture.zone], venture.bits))
      for (const { cells } of zones[venture.zone].next ?? []) shun(cells)
    }
    if (venture.type === 'eat' && worth <= DEADLY) shun(thingsLike(round, venture.food).map(({ cell }) => cell))
    if (venture.type === 'meet' && !venture.thing.step)
      shun(thingsLike(round, venture.thing).flatMap((thing) => cellsOfThing(round, thing)))
  }
  return shunned
}

function threatsOf(round: Round, snake: Snake, fears: readonly Wish[], palate: Palate, stake: number): Cell[] {
  const isNear = (cell: Cell, worth: number): boolean =>
    stepsBetween(round.board, cell, headOf(snake.body)) <= (-worth > stake ? FLIGHT.far : FLIGHT.near)
  const threats: Cell[] = []
  for (const { venture, worth } of fears) {
    const other = venture.type === 'suffer' || venture.type === 'touch' ? round.snakes[venture.other] : undefined
    if (other?.alive && isNear(headOf(other.body), worth)) threats.push(headOf(other.body))
  }
  for (const food of round.foods.values()) {
    const chases = food.step && round.rules.food[food.rule ?? 0].moves === 'chase'
    if (chases && palate.worthOf(food) < 0 && isNear(food.cell, 0)) threats.push(food.cell)
  }
  return threats
}

/** Where touching a snake gains as much as its touch costs, it is a race and not a flight. */
function isWorthMeeting({ venture: feared, worth: harm }: Wish, wishes: readonly Wish[]): boolean {
  if (feared.type !== 'suffer') return false
  return wishes.some(
    ({ venture, worth }) => venture.type === 'touch' && venture.other === feared.other && worth >= -harm / 2,
  )
}

/** What bringing balls and crates nearer to where they pay is worth, and the steps that they have yet to go. */
export function shovesIn(round: Round, wishes: readonly Wish[]): { worth: number; steps: number }[] {
  return wishes.flatMap(({ venture, worth }) => {
    if (venture.type !== 'score' || worth <= 0) return []
    return { worth, steps: shovesLeft(round, venture.thing, cellsOfPart(round.zones[venture.zone], venture.bits)) }
  })
}

/** A keen snake passes to its teammates, and leaves less time to spare. */
export function aimsOf(round: Round, snake: Snake, wishes: readonly Wish[], taste: Palate, isKeen: boolean): Aims {
  const extras = new Map(
    wishes.flatMap(({ venture, worth }) => (venture.type === 'eat' ? [[venture.food.rule, worth]] : [])),
  )
  // A ball is kicked from the right side or not at all.
  const worthOf = (food: Food): number =>
    isBall(round, food) ? -Number.MIN_VALUE : taste.worthOf(food) + (extras.get(food.rule) ?? 0)
  const palate = { ...taste, worthOf }
  const all = errandsOf(round, snake, wishes, palate, isKeen)
  const stake = all.at(0)?.worth ?? 0
  const fears = wishes.filter((wish) => wish.worth < -TRIFLE * stake && !isWorthMeeting(wish, wishes))
  const shunned = shunnedCells(round, fears)
  const errands = shunned ? all.filter(({ cells }) => cells.some((cell) => !shunned[cell])) : all
  return { errands, threats: threatsOf(round, snake, fears, palate, stake), shunned, palate }
}

/** For one who plays forward: where insight fears every food, as it may from inside a zone, they are worth a try. */
export function aimsOrMeals(round: Round, snake: Snake, wishes: readonly Wish[], taste: Palate, isKeen = false): Aims {
  const aims = aimsOf(round, snake, wishes, taste, isKeen)
  return aims.errands.length > 0 ? aims : { ...aims, errands: bestMeals(round, snake, taste) }
}
