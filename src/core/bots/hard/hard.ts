import type { Turn } from '../../arena/direction'
import { NO_CELL } from '../../arena/grid'
import { drawBetween, drawFrom, type Chance } from '../../chance'
import { bestBy } from '../../collections'
import { wouldAct } from '../../engine/moves/action-ahead'
import { isDue, type Gear, type Snake } from '../../engine/state/snake'
import { isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { huntersOf } from '../../engine/state/things'
import { NORMAL_RATE, TICKS_PER_SECOND } from '../../engine/state/time'
import type { Strategist } from '../race/strategist'
import type { Bot, Give } from '../bot'
import type { Aims } from '../insight/aims'
import type { Mind } from '../mind'
import { unshunnedTurns } from '../pursuit'
import { cellAfter, mustThink, safeTurns, shiftTo, steer } from '../steering'
import { createAppetite } from './appetite'
import { createLookout } from './chase'
import { circuitTurn, followsCircuit, liesOnCircuit, suitsCircuit } from './circuit'
import { giveUp, winsByCrashing } from './finish'
import { stopTicksLeft } from './forecast'
import { makePlan, type Option } from './plan'
import { holdsRivalIn, mayBackOut, mayFlip, rescueGear } from './rescue'
import type { Target } from './target'

/** After this long the bot moves on even into a trap, so that two bots never wait for each other for ever. */
const LONGEST_WAIT = 6 * TICKS_PER_SECOND
/** Moves for which the bot keeps to one food without weighing the others again. */
const STEADY_MOVES = 5

const LONG_BODY = 20

/** An errand worth this share of the way to victory is worth a turbo charge. */
const URGENT = 0.05

function isUrgent({ errands: [errand], threats }: Aims): boolean {
  const isRace = errand !== undefined && !errand.isMeal && !errand.isAimed
  return threats.length > 0 || (isRace && errand.steps > 0 && errand.worth >= URGENT)
}

/**
 * Whether to stop in a zone that pays: when no move would keep the snake there, or when it can sit out what is coming.
 */
function wouldPark(round: Round, snake: Snake, { errands: [errand], threats }: Aims, turns: Turn[]): boolean {
  if (errand?.dueAt === undefined || errand.steps > 0 || threats.length > 0 || huntersOf(round).length > 0) return false
  if (errand.dueAt < Infinity && errand.dueAt - round.tick < stopTicksLeft(round, snake)) return true
  return errand.dueAt === Infinity && !turns.some((turn) => errand.cells.includes(cellAfter(round, snake, turn)))
}

/** Two heads in step can keep each other from a food for ever, where a head-on is fatal. A moment in Slow ends that. */
function isStandoff({ rules, snakes, tick }: Round, snake: Snake): boolean {
  if (rules.snakes.grace_ms !== 0 || snakes.some(({ ateAt }) => tick - ateAt < LONGEST_WAIT)) return false
  return snakes.some((other) => other.id !== snake.id && other.alive && other.progress === snake.progress)
}

/** A long snake can circle for ever round a food that it has no room to eat. Straying now and then ends that. */
function isGoingRound({ snakes, tick }: Round, { ateAt, body }: Snake): boolean {
  const isHungry = snakes.length === 1 && body.length >= LONG_BODY && tick - ateAt > LONGEST_WAIT
  return isHungry && (tick - ateAt) % LONGEST_WAIT < 2 * TICKS_PER_SECOND
}

/** A race knows nothing of eggs, of a crowd of wild snakes, or of what other rules make of a meal. */
const isPlainRace = ({ program, rules }: Round): boolean =>
  !program.reacts && rules.wild.count === 0 && rules.food.every(({ kind }) => kind !== 'egg')

/** Plays to win, with all five gears. With a strategist it is the expert, who also dares dead ends and holds traps shut. */
export function createHardHabit(chance: Chance, mind: Mind, strategist?: Strategist): Bot {
  const appetite = createAppetite(!!strategist)
  const lookOut = createLookout(chance)
  let target: Target | undefined
  let chosenAt = 0
  let onCircuit = false
  let trappedAt = Infinity
  let holdsSince = Infinity
  let grazes = false

  function fillingTurn(round: Round, snake: Snake, turns: Turn[]): Turn | undefined {
    const follows = suitsCircuit(round) && (onCircuit || liesOnCircuit(round, snake))
    const turn = follows ? circuitTurn(round, snake, turns) : undefined
    onCircuit = turn !== undefined
    return turn
  }

  function keptTarget({ foods, tick }: Round, period: number): Target | undefined {
    const holds = target && foods.has(target.cell) && tick - chosenAt <= STEADY_MOVES * period
    if (holds && [...foods.values()].every(({ appearedAt }) => appearedAt <= chosenAt)) return target
    chosenAt = tick
    return undefined
  }

  function gearFor(round: Round, snake: Snake, aims: Aims, safety: number, chased: boolean): Gear | undefined {
    trappedAt = safety < 1 ? Math.min(trappedAt, round.tick) : Infinity
    if (safety < 1) return rescueGear(round, snake, aims, safety, !chased && round.tick - trappedAt < LONGEST_WAIT)
    if (isStandoff(round, snake) && drawBetween(chance, 0, 3) === 0) return 'slow'
    if (aims.fasts) return 'turbo'
    // Where `up` would be the action instead, only looking ahead can tell whether that is wise.
    if (wouldAct(round, snake)) return undefined
    return target?.sprint || (snake.turbo > 0 && isUrgent(aims)) ? 'turbo' : undefined
  }

  /** A shift gains most, and a flip loses least, as a move begins. */
  function shiftEarly(round: Round, snake: Snake, { flips, sprint }: Target, give: Give): void {
    if (snake.gear === 'stop' || snake.gear === 'slow' || snake.reversing || trappedAt < Infinity) return
    if (sprint && !flips) shiftTo(snake, 'turbo', give)
    const isEarly = snake.progress < snake.stride / 3
    if (flips && isEarly && mayFlip(round, snake, mind.aims(round, snake))) shiftTo(snake, 'reverse', give)
  }

  return (round, snake, give) => {
    mind.ponder(round, snake)
    const planned = grazes && isPlainRace(round) ? strategist?.think(round, snake) : undefined
    if (!mustThink(round, snake)) return planned && shiftEarly(round, snake, planned, give)
    if (winsByCrashing(round, snake)) return giveUp(round, snake, give)
    const aims = mind.aims(round, snake)
    const turns = unshunnedTurns(round, snake, safeTurns(round, snake), aims)
    holdsSince =
      strategist && isSteered(round, snake) && holdsRivalIn(round, snake, aims)
        ? Math.min(holdsSince, round.tick)
        : Infinity
    const holds = holdsSince <= round.tick && round.tick < holdsSince + 2 * LONGEST_WAIT
    const halts = holds || mind.mustHalt(round, snake, aims) || (!aims.fasts && wouldPark(round, snake, aims, turns))
    if (halts) shiftTo(snake, 'stop', give)
    if (halts && snake.gear === 'stop') return
    const cruising = snake.gear === 'turbo' ? 'turbo' : 'normal'
    grazes = false
    const filling = fillingTurn(round, snake, turns)
    if (filling !== undefined) {
      shiftTo(snake, cruising, give)
      return steer(snake, filling, give)
    }

    const period = snake.stride / NORMAL_RATE / (cruising === 'turbo' ? 2 : 1)
    const chase = lookOut(round, snake, period)
    const ambush = aims.ambush === undefined ? undefined : { cell: aims.ambush, sprint: true }
    const kept = ambush ?? (planned?.flips ? undefined : planned) ?? keptTarget(round, period)
    const errand = aims.errands.at(0)?.isMeal ? undefined : aims.errands.at(0)
    grazes = !errand && !ambush && isSteered(round, snake)
    const meal = (kept ?? target)?.cell ?? NO_CELL
    const dares = !!strategist && grazes && round.foods.has(meal) && mayBackOut(round, snake, meal)
    const plan = makePlan(
      { round, snake, period, aims, errand, chase, kept, dares, ...appetite(round, snake, aims) },
      turns,
    )
    target = plan.target
    shiftTo(snake, gearFor(round, snake, aims, plan.options.at(0)?.safety ?? 0, chase !== undefined) ?? cruising, give)
    if (plan.options.length === 0 || snake.gear === 'stop' || snake.reversing || !isDue(snake)) return

    const joins = suitsCircuit(round)
    const scoreOf = ({ turn, score }: Option): number =>
      joins && followsCircuit(round, snake, turn) ? Infinity : score
    const strays = strategist && grazes && !joins && !chase && isGoingRound(round, snake)
    steer(snake, drawFrom(chance, strays ? plan.options : bestBy(plan.options, scoreOf)).turn, give)
  }
}
