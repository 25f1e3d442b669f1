import { stepsBetween, type Cell } from '../../arena/grid'
import { ANYONE, isReservedAgainst } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Food } from '../../engine/state/pieces'
import type { Snake } from '../../engine/state/snake'
import { areAllies } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { NORMAL_RATE } from '../../engine/state/time'
import { USUAL_ERRAND } from '../insight/aims'
import { ticksPerMove } from '../steering'
import type { Appetite } from './appetite'
import { ticksToMove } from './forecast'
import { UNREACHED, type Spread } from './spread'

export interface Target {
  cell: Cell
  /** Whether the food is worth a turbo charge. */
  sprint: boolean
  /** The way there begins with Reverse. */
  flips?: boolean
  /** The next cell of the way there, where that matters. */
  via?: Cell
}

/** What a snake knows as it picks a food. */
export interface Prospects extends Appetite {
  round: Round
  snake: Snake
  period: number
  others: Snake[]
  mine: Spread
  theirs: Spread
}

interface Candidate {
  food: Food
  worth: number
  steps: number
  /** Ticks until a rival is expected there. */
  takenAt: number
}

/** Foods that are weighed in pairs. */
const SHORTLIST = 6
/** What keeping a food from a single rival adds to the food, as a share of its worth. */
const DENIAL = 0.7
/** The chance of getting a food that another snake can reach first. */
const LOST_RACE = 0.08
/** The share of the detour to its own nearest food that another snake is expected to make. */
const DETOUR = 0.7

/** A rival is expected to eat what is nearest to it before it comes for anything else. */
function rivalTimer({ round, others, theirs }: Prospects): (food: Food) => number {
  const { board } = round
  const errands = others.map((rival) => {
    let [first, steps] = [headOf(rival.body), Infinity]
    for (const cell of round.foods.keys()) {
      const distance = stepsBetween(board, headOf(rival.body), cell)
      if (distance < steps && !isReservedAgainst(board, cell, rival.seat)) [first, steps] = [cell, distance]
    }
    return { rival, first, steps }
  })
  return ({ cell, owner }) => {
    if (owner !== ANYONE) return Infinity
    let soonest = Infinity
    for (const { rival, first, steps } of errands) {
      const direct = stepsBetween(board, headOf(rival.body), cell)
      const detour = Math.max(0, Math.min(direct, steps) + stepsBetween(board, first, cell) - direct)
      soonest = Math.min(soonest, ticksToMove(rival) + (direct + DETOUR * detour - 1) * ticksPerMove(rival))
    }
    return theirs.arrival[cell] < UNREACHED ? Math.max(soonest, theirs.arrival[cell]) : soonest
  }
}

/** A food's worth, times the chance that it is still there after so many ticks. */
function expected({ round }: Prospects, { food, worth, takenAt }: Candidate, ticks: number): number {
  if (round.tick + ticks >= food.expiresAt) return 0
  return worth * (ticks < takenAt ? 1 : LOST_RACE)
}

function shortlist(prospects: Prospects): Candidate[] {
  const { round, snake, period, worths, mine, others } = prospects
  const rivals = others.filter((other) => !areAllies(round, other.seat, snake.seat)).length
  const timeOf = rivalTimer(prospects)
  const candidates: Candidate[] = []
  for (const [food, worth] of worths) {
    if (worth <= 0) continue
    const arrival = mine.arrival[food.cell]
    // A guess at the steps to a food that is out of the search's sight, or shut in for now.
    const guess = 3 * stepsBetween(round.board, headOf(snake.body), food.cell) + round.board.width
    const denial = food.owner === ANYONE && rivals > 0 ? DENIAL / rivals : 0
    const steps = arrival < UNREACHED ? 1 + (arrival - 1) / period : guess
    candidates.push({ food, worth: worth * (1 + denial), steps, takenAt: Infinity })
  }
  const promise = ({ worth, steps }: Candidate): number => worth / (steps + USUAL_ERRAND)
  const best = candidates.sort((a, b) => promise(b) - promise(a)).slice(0, SHORTLIST)
  for (const candidate of best) candidate.takenAt = timeOf(candidate.food)
  return best
}

/** The worth gained for each step, going for this food alone or with the best one to follow it. */
function rateOf(prospects: Prospects, first: Candidate, all: Candidate[], speed: number): number {
  const { round, snake, period, charge } = prospects
  const ticks = 1 + ((first.steps - 1) * period) / speed
  const gain = expected(prospects, first, ticks) - (speed > 1 ? charge : 0)
  const cost = first.steps / speed + USUAL_ERRAND
  let rate = gain / cost
  for (const second of all) {
    if (second === first || gain <= 0) continue
    const steps = stepsBetween(round.board, first.food.cell, second.food.cell)
    const later = expected(prospects, second, ticks + (steps * snake.stride) / NORMAL_RATE)
    rate = Math.max(rate, (gain + later) / (cost + steps))
  }
  return rate
}

export function chooseTarget(prospects: Prospects): Target | undefined {
  const { round, snake } = prospects
  const candidates = shortlist(prospects)
  const canSprint = round.rules.snakes.gears && snake.turbo > 0 && snake.gear !== 'turbo'
  let target: Target | undefined
  let best = 0
  for (const speed of canSprint ? [1, 2] : [1]) {
    for (const candidate of candidates) {
      const rate = rateOf(prospects, candidate, candidates, speed)
      if (rate > best) [best, target] = [rate, { cell: candidate.food.cell, sprint: speed > 1 }]
    }
  }
  return target
}
