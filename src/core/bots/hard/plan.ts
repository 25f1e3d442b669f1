import { turned, type Turn } from '../../arena/direction'
import { cellAt, stepsBetween } from '../../arena/grid'
import { bestBy } from '../../collections'
import { ANYONE } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import { headingOf, type Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Aims, Errand } from '../insight/aims'
import { harmlessTurns, refugeOf } from '../pursuit'
import { cellAfter } from '../steering'
import { turnsToward } from '../way'
import type { Appetite } from './appetite'
import { chaseScore, type Chase } from './chase'
import { movesToBeSafe, safetyOf, type Escape } from './escape'
import { forecastFor } from './forecast'
import { clashScore, groundScore, nearestOthers, runnerOf } from './ground'
import { createSpread, spread, UNREACHED, type Runner } from './spread'
import { chooseTarget, type Target } from './target'

/** One decision of one snake. */
export interface Situation extends Appetite {
  round: Round
  snake: Snake
  /** Ticks a move. */
  period: number
  aims: Aims
  /** What the snake does in place of eating. */
  errand: Errand | undefined
  chase: Chase | undefined
  /** The food that the snake was after, unless it is time to think again. */
  kept: Target | undefined
  /** The snake means to back out of a dead end in Reverse, so any open cell is safe. */
  dares: boolean
}

export interface Option extends Runner {
  turn: Turn
  /** 1 if there is a way to stay alive after this turn; less, the sooner the end comes. */
  safety: number
  score: number
}

export interface Plan {
  /** The safest moves. */
  options: Option[]
  target: Target | undefined
}

/** Cells that a search for food may visit. */
const SIGHT = 2500
/** Steps within which another head is a threat, and a chance. */
const NEAR = 12
/** Moves for which the others are taken to do their worst, and the cells that each can reach in them. */
const WARY_MOVES = 5
const WARY_SIGHT = 80

// The scores of a move.
const TOWARD_FOOD = 10
const AS_PLANNED = 12
/** Close to its prey, a hunter thinks mostly of taking its room. */
const TOWARD_PREY = 2
/** An errand that decides the round outweighs any struggle for room. */
const TOWARD_ERRAND = { least: 30, perWorth: 600, most: 300 }
const STEP_FROM_THREAT = 20
const HARMFUL_FOOD = -20
const BROKEN_FAST = -400
const SAFE_FROM_OTHERS = 25
const STEP_FROM_FOOD = -0.1
/** The middle is nearest to wherever the next shared food appears. */
const STEP_FROM_MIDDLE = -0.12
/** With no way out, the latest end is the best. */
const LATEST_END = 1000

const [mine, theirs] = [createSpread(), createSpread()]

function safestOptions(escape: Escape, turns: Turn[], dares: boolean): Option[] {
  const { round, snake, period, forecast } = escape
  const options = turns.map((turn): Option => {
    const cell = cellAfter(round, snake, turn)
    const safety = dares ? 1 : safetyOf(escape, cell)
    return { turn, cell, at: 1, period, safety, score: safety > 0 ? 0 : Math.min(forecast.closesAt[cell], LATEST_END) }
  })
  return bestBy(options, ({ safety }) => safety)
}

function weighOthers(escape: Escape, options: Option[], others: Snake[], crowded: boolean): void {
  const { round, snake, period, forecast } = escape
  const wary = { ...escape, rivals: { arrival: theirs.arrival, horizon: WARY_MOVES * period } }
  for (const option of options) {
    option.score += clashScore(round, snake, others, option.cell, turned(headingOf(snake), option.turn))
    if (crowded) option.score += SAFE_FROM_OTHERS * safetyOf(wary, option.cell)
    if (crowded || round.rules.snakes.tail === 'stays') {
      option.score += groundScore(round, snake, forecast, others, option)
    }
  }
}

function weighFood(
  { round: { board, foods, snakes }, worths, aims }: Situation,
  options: Option[],
  target?: Target,
): void {
  const middle = cellAt(board, board.width >> 1, board.height >> 1)
  const races = snakes.length > 1 && [...worths.keys()].some(({ owner }) => owner === ANYONE)
  options.forEach((option, index) => {
    const food = foods.get(option.cell)
    if (food && (worths.get(food) ?? 0) < 0) option.score += aims.fasts ? BROKEN_FAST : HARMFUL_FOOD
    if (option.cell === target?.via) option.score += AS_PLANNED
    else if (target && mine.arrival[target.cell] < UNREACHED && (mine.firsts[target.cell] >> index) & 1) {
      option.score += aims.ambush === undefined ? TOWARD_FOOD : TOWARD_PREY
    }
    option.score += STEP_FROM_FOOD * stepsBetween(board, option.cell, target?.cell ?? middle)
    if (races) option.score += STEP_FROM_MIDDLE * stepsBetween(board, option.cell, middle)
  })
}

/** The next errand decides among the moves that serve this one, such as all those that stay in a zone. */
function weighErrand({ round, snake, aims }: Situation, options: Option[], errand: Errand): void {
  const harmless = harmlessTurns(
    round,
    snake,
    options.map(({ turn }) => turn),
    aims,
  )
  const serving = turnsToward(round, snake, harmless, errand.cells, aims.shunned)
  const best = turnsToward(round, snake, serving, aims.errands.at(1)?.cells ?? [], aims.shunned)
  const toward = Math.min(TOWARD_ERRAND.most, TOWARD_ERRAND.least + TOWARD_ERRAND.perWorth * errand.worth)
  for (const option of options) {
    if (!harmless.includes(option.turn)) option.score += aims.fasts ? BROKEN_FAST : HARMFUL_FOOD
    option.score += toward * Number(serving.includes(option.turn)) + Number(best.includes(option.turn))
  }
}

/** Keeps the safest of these turns, and scores them for ground and food. */
export function makePlan(situation: Situation, turns: Turn[]): Plan {
  const { round, snake, period, worths, aims, errand, chase, kept } = situation
  const forecast = forecastFor(round, snake, aims, period)
  const escape = { round, snake, forecast, period, wanted: movesToBeSafe(round, snake), rivals: undefined }
  const options = safestOptions(escape, turns, situation.dares)

  const others = nearestOthers(round, snake)
  const crowded = others.length > 0 && stepsBetween(round.board, headOf(others[0].body), headOf(snake.body)) <= NEAR
  if (crowded || !kept) spread(theirs, forecast, others.map(runnerOf), kept ? WARY_SIGHT * others.length : SIGHT)
  if (options.length > 1) weighOthers(escape, options, others, crowded)
  for (const option of options) {
    if (!chase || options.length === 1) break
    option.score += chaseScore(round, snake, forecast, chase, option.cell, turned(headingOf(snake), option.turn))
  }

  for (const option of aims.threats.length > 0 ? options : [])
    option.score += STEP_FROM_THREAT * refugeOf(round, option.cell, aims.threats)
  if (errand) {
    weighErrand(situation, options, errand)
    return { options, target: undefined }
  }

  for (const [food, worth] of worths) if (worth < 0) forecast.opensAt[food.cell] = Infinity
  spread(mine, forecast, options, SIGHT, kept?.cell)
  const target = kept ?? chooseTarget({ ...situation, others, mine, theirs })
  weighFood(situation, options, target)
  return { options, target }
}
