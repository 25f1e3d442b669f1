import { FAR, stepsBetween, type Cell } from '../../arena/grid'
import { sumBy } from '../../collections'
import { ANYONE } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import { sizeOf, WILD, type Snake } from '../../engine/state/snake'
import { areAllies, seatState } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { NORMAL_RATE } from '../../engine/state/time'
import { costOfCrash, fortuneIn, holdingsIn, type Promises } from '../fortune'
import { movesToBeSafe, safetyOf, type Escape } from '../hard/escape'
import { forecastFor, type Forecast } from '../hard/forecast'
import { nearestOthers, runnerOf } from '../hard/ground'
import { createSpread, spread, UNREACHED, type Runner } from '../hard/spread'
import { shovesIn, type Errand } from '../insight/aims'
import type { Insight } from '../insight/insight'
import type { Outlook } from '../mind'
import { cellAfter, ticksPerMove, TURNS } from '../steering'
import { snakeWith } from '../suppose'
import { likelyWay } from './reflex'
import { shunnedOnTheWay, wayTo, type Way } from './ways'

/** An errand, with the way there. */
export interface Goal extends Errand {
  way: Way
}

/** The best errands are weighed, and the rest left out. */
const MOST_GOALS = 5
/** The share of a gain that is left if it comes a move later. */
const PATIENCE = 0.96
/** The chance of getting a food that another snake can reach first. */
const LOST_RACE = 0.1
/** The chance of catching a food that moves. */
const CATCH = 0.6
/** No errand may promise as much as winning gives, or a bot would put winning off. */
const MOST_PROMISED = 0.5
/** The worth of a round's outcome, beside the 1 of the whole way to victory. */
const OUTCOMES = { won: 2, drawn: -0.7, lost: -2 }

/**
 * Snakes within `steps` are taken to do their worst for `moves`, over `sight` cells each. To have no way out then is this
 * share of a crash.
 */
const WARY = { steps: 12, moves: 8, sight: 100, danger: 0.1 }
/** To have no room at all is this share of a crash. */
const NO_ROOM = 0.08
/** A step that brings a ball or a crate nearer to its goal is worth this share of the goal. */
const SHOVE = 0.04
/** What it is worth to be in Turbo still, to a snake that fasts for it. */
const KEPT_TURBO = 0.15
/** What keeping a food from a rival adds to it. */
const DENIAL = 0.5

const shared = createSpread()

/** A snake that a rehearsal has held still is about to move again. */
const runnerIn = (snake: Snake): Runner => runnerOf(snake.progress < 0 ? snakeWith(snake, { progress: 0 }) : snake)

/** Where a goal is now; nowhere once its food or its snake is gone. */
function cellNow({ foods, snakes }: Round, { cells: [cell], isMeal, quarry, prey }: Goal): Cell | undefined {
  if (prey) return snakes[prey.id].alive ? headOf(snakes[prey.id].body) : undefined
  if (quarry === undefined) return isMeal && !foods.has(cell) ? undefined : cell
  for (const food of foods.values()) if (food.id === quarry) return food.cell
  return undefined
}

function bestSafetyOf(escape: Escape): number {
  let safety = 0
  for (const turn of TURNS) {
    if (safety < 1) safety = Math.max(safety, safetyOf(escape, cellAfter(escape.round, escape.snake, turn)))
  }
  return safety
}

/** A meter that only puts off a crash is not worth hoarding: the errand to fill it comes when it is due. */
export function promisesAhead({ promises, wishes }: Insight): Promises {
  return wishes.some(({ dueAt }) => dueAt < Infinity) ? { ...promises, meters: [] } : promises
}

/** How one snake judges what may come of a round, in shares of the way to victory. */
export class Appraisal {
  readonly goals: Goal[]
  readonly shunned: Uint8Array | undefined
  private readonly promises: Promises
  private readonly holdings: number
  private readonly shoves: number
  /** Ticks a move, in Normal. */
  readonly period: number

  /** `sight` is the cells that are shared out among the heads, to judge room and races. */
  constructor(
    private readonly before: Round,
    private readonly me: Snake,
    readonly outlook: Outlook,
    readonly sight: number,
  ) {
    const { errands } = outlook.aims
    this.shunned = shunnedOnTheWay(before, me, outlook.aims)
    this.promises = promisesAhead(outlook)
    this.goals = errands.slice(0, MOST_GOALS).map((errand) => ({
      ...errand,
      worth: Math.min(MOST_PROMISED, errand.worth) * (errand.quarry === undefined ? 1 : CATCH),
      way: wayTo(before, errand.cells, this.shunned),
    }))
    this.holdings = holdingsIn(before, before, me, this.promises)
    this.shoves = this.shovesOf(before)
    this.period = me.stride / NORMAL_RATE
  }

  /** The first errand lies behind shunned cells, where habit knows no way. */
  get mustCross(): boolean {
    return !!this.outlook.aims.shunned && !this.shunned
  }

  /** What a gain on this tick counts for now. */
  discountAt(tick: number): number {
    return Math.exp((Math.log(PATIENCE) * (tick - this.before.tick)) / this.period)
  }

  /** The goals that are left, where they now are. `done` are those that were reached. */
  goalsIn(round: Round, done: readonly Goal[]): Goal[] {
    const left: Goal[] = []
    for (const goal of this.goals) {
      const cell = cellNow(round, goal)
      if (cell === undefined || done.some(({ key }) => key === goal.key)) continue
      const moved = stepsBetween(round.board, cell, goal.cells[0])
      // The way to where it was still knows the walls.
      const way: Way = (from) => Math.max(stepsBetween(round.board, from, cell), goal.way(from) - moved)
      left.push(moved === 0 ? goal : { ...goal, cells: [cell], way })
    }
    return left
  }

  /** What has been gained and lost. */
  gainsIn(after: Round): number {
    const { before, me } = this
    const { outcome, leaders } = after
    const side = seatState(after, me.seat)?.side ?? 0
    const end = outcome?.winners.includes(me.seat) ? 'won' : leaders.includes(side) ? 'drawn' : 'lost'
    const holdings = holdingsIn(before, after, me, this.promises) - this.holdings
    return fortuneIn(before, after, me) + holdings + (outcome ? OUTCOMES[end] : 0)
  }

  /** What is still to be had and feared: errands, room, and a way to stay alive. `done` are the goals that were reached. */
  prospectsIn(after: Round, done: readonly Goal[]): number {
    const me = after.snakes[this.me.id]
    if (!me.alive || after.outcome) return 0
    const period = ticksPerMove(me)
    const forecast = forecastFor(after, me, { ...this.outlook.aims, shunned: this.shunned }, period)
    const snakes = [me, ...nearestOthers(after, me)]
    const danger = this.dangerTo(after, snakes, forecast)
    spread(shared, forecast, snakes.map(runnerIn), this.sight)
    const left = this.goalsIn(after, done)
    const speed = this.outlook.aims.fasts && me.gear === 'turbo' ? KEPT_TURBO : 0
    const shoved = this.shovesOf(after) - this.shoves
    return (
      this.errandsOf(after, snakes, left) +
      (speed + shoved + this.roomOf(after, snakes) - danger) * this.discountAt(after.tick)
    )
  }

  private shovesOf(round: Round): number {
    return -SHOVE * sumBy(shovesIn(round, this.outlook.wishes), ({ worth, steps }) => worth * steps)
  }

  private dangerTo(round: Round, [snake, ...others]: Snake[], forecast: Forecast): number {
    const escape = { round, snake, forecast, period: ticksPerMove(snake), wanted: movesToBeSafe(round, snake) }
    const near = others.filter(({ body }) => stepsBetween(round.board, headOf(body), headOf(snake.body)) <= WARY.steps)
    const { arrival } = spread(shared, forecast, near.map(runnerIn), WARY.sight * near.length)
    const wary = bestSafetyOf({
      ...escape,
      rivals: near.length > 0 ? { arrival, horizon: WARY.moves * escape.period } : undefined,
    })
    if (wary === 1) return 0
    const safety = near.length > 0 ? bestSafetyOf(escape) : wary
    return costOfCrash(round, snake) * (safety < 1 ? 0.8 - 0.4 * safety : WARY.danger * (1.5 - wary))
  }

  /** Rivals share one stake against the snake's side. */
  private stakeIn(round: Round, other: Snake): number {
    if (areAllies(round, other.seat, this.me.seat)) return 1
    return other.seat === WILD ? 0 : -1 / Math.max(1, round.seats.length - 1)
  }

  /** The cells that each head reaches first. A snake lacks none once it has room for its body, unless its trail stays. */
  private roomOf(round: Round, snakes: Snake[]): number {
    let room = 0
    snakes.forEach((snake, index) => {
      const [cells, trail] = [shared.territory[index], round.board.floorCount / 8]
      const lack =
        round.rules.snakes.tail === 'stays' ? trail / (cells + trail) : Math.max(0, 1 - cells / (sizeOf(snake) + 4))
      room -= this.stakeIn(round, snake) * costOfCrash(round, snake) * NO_ROOM * lack
    })
    return room
  }

  /** The best errand, with the best to follow it, less the best food that a rival gets to first. */
  private errandsOf(round: Round, snakes: Snake[], goals: Goal[]): number {
    let [best, theirs] = [0, 0]
    const races = goals.map((goal) => {
      const [cell] = goal.cells
      const { ticks, rival } = this.raceTo(round, snakes, goal, cell)
      if (rival)
        theirs = Math.max(
          theirs,
          -this.stakeIn(round, rival.snake) * goal.worth * this.discountAt(round.tick + rival.ticks),
        )
      return { goal, cell, ticks, worth: goal.worth * (rival ? LOST_RACE : 1) }
    })
    for (const first of races) {
      let then = 0
      for (const { goal, worth } of races) {
        if (goal !== first.goal) then = Math.max(then, worth * PATIENCE ** goal.way(first.cell))
      }
      best = Math.max(best, (first.worth + then) * this.discountAt(round.tick + first.ticks))
    }
    const meal = this.goals.find(({ isMeal }) => isMeal)?.worth ?? 0
    for (const other of snakes.slice(1)) {
      const steps = likelyWay(round, other)?.(headOf(other.body)) ?? Infinity
      const { at, period } = runnerIn(other)
      best += this.stakeIn(round, other) * meal * this.discountAt(round.tick + at + steps * period)
    }
    return best - DENIAL * theirs
  }

  private raceTo(round: Round, snakes: Snake[], goal: Goal, cell: Cell): Race {
    const ticksOf = (snake: Snake): number => {
      const { at, period } = runnerIn(snake)
      const steps = goal.way(headOf(snake.body))
      return at + period * (steps < FAR ? steps : FAR / 4 + stepsBetween(round.board, cell, headOf(snake.body)))
    }
    if (!goal.isMeal) return { ticks: ticksOf(snakes[0]) }
    const isReached = shared.arrival[cell] < UNREACHED
    if (isReached && shared.firsts[cell] & 1) return { ticks: shared.arrival[cell] }
    const ticks = Math.max(ticksOf(snakes[0]), isReached ? shared.arrival[cell] : 0)
    if (round.foods.get(cell)?.owner !== ANYONE) return { ticks }
    let rival: Race['rival']
    snakes.forEach((snake, index) => {
      const theirs = !isReached ? ticksOf(snake) : (shared.firsts[cell] >> index) & 1 ? shared.arrival[cell] : Infinity
      if (index > 0 && theirs <= (rival?.ticks ?? ticks)) rival = { snake, ticks: theirs }
    })
    return { ticks, rival }
  }
}

/** Ticks to an errand, and the other snake that would be there sooner. */
interface Race {
  ticks: number
  rival?: { snake: Snake; ticks: number }
}
