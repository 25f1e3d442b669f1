import type { Turn } from '../../arena/direction'
import { drawFrom } from '../../chance'
import { bestBy } from '../../collections'
import { GEARS, isDue, type Gear, type Snake } from '../../engine/snake'
import type { Round } from '../../engine/state'
import { NORMAL_RATE, TICKS_PER_SECOND } from '../../engine/time'
import type { CreateBot, Give } from '../bot'
import { getGoing, mustChoose, safeTurns, steer } from '../steering'
import { createAppetite } from './appetite'
import { createLookout } from './chase'
import { circuitTurn, followsCircuit, liesOnCircuit, suitsCircuit } from './circuit'
import { crashingTurn, winsByCrashing } from './finish'
import { makePlan, type Option } from './plan'
import { rescueGear } from './rescue'
import type { Target } from './target'

/** While it stands still, it looks again this often. */
const LOOK_TICKS = 6
/** Then it moves on even into a trap, so that two bots never wait for each other for ever. */
const LONGEST_WAIT = 6 * TICKS_PER_SECOND
/** Moves for which it keeps to a food without weighing the others again. */
const STEADY_MOVES = 5

function shiftTo(snake: Snake, gear: Gear, give: Give): void {
  // Reverse runs at the Normal pace, and the way out of it is down to Slow.
  if (snake.gear === 'reverse' && gear === 'normal') return
  while (gear === 'reverse' ? !snake.reversing : snake.gear !== gear) {
    const from = snake.gear
    const rises = from === 'reverse' ? gear === 'turbo' : GEARS.indexOf(gear) > GEARS.indexOf(from)
    // To a blocked snake, `up` is a turn.
    if (rises && snake.blockedTicks > 0) return
    give(rises ? 'up' : 'down')
    if (snake.gear === from) return
  }
}

function mustThink({ tick }: Round, snake: Snake): boolean {
  const stands = snake.gear === 'stop' || snake.blockedTicks > 3 * LOOK_TICKS
  return !snake.reversing && (stands ? tick % LOOK_TICKS === 0 : mustChoose(snake))
}

/** Plays to win, with all five gears. */
export const createHardBot: CreateBot = (chance) => {
  const appetite = createAppetite(chance)
  const lookOut = createLookout(chance)
  let target: Target | undefined
  let chosenAt = 0
  let onCircuit = false
  let trappedAt = Infinity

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

  function gearFor(round: Round, snake: Snake, safety: number, chased: boolean): Gear | undefined {
    trappedAt = safety < 1 ? Math.min(trappedAt, round.tick) : Infinity
    if (safety < 1) return rescueGear(round, snake, safety, !chased && round.tick - trappedAt < LONGEST_WAIT)
    return target?.sprint ? 'turbo' : undefined
  }

  return (round, snake, give) => {
    if (!mustThink(round, snake)) return
    if (winsByCrashing(round, snake)) {
      getGoing(snake, give)
      return snake.blockedTicks > 0 ? undefined : steer(snake, crashingTurn(round, snake), give)
    }
    const turns = safeTurns(round, snake)
    const cruising = snake.gear === 'turbo' ? 'turbo' : 'normal'
    const filling = fillingTurn(round, snake, turns)
    if (filling !== undefined) {
      shiftTo(snake, cruising, give)
      return steer(snake, filling, give)
    }

    const period = snake.stride / NORMAL_RATE / (cruising === 'turbo' ? 2 : 1)
    const chase = lookOut(round, snake, period)
    const kept = keptTarget(round, period)
    const plan = makePlan({ round, snake, period, chase, kept, ...appetite(round, snake) }, turns)
    target = plan.target
    shiftTo(snake, gearFor(round, snake, plan.options.at(0)?.safety ?? 0, chase !== undefined) ?? cruising, give)
    if (plan.options.length === 0 || snake.gear === 'stop' || snake.reversing || !isDue(snake)) return

    const joins = suitsCircuit(round)
    const scoreOf = ({ turn, score }: Option): number =>
      joins && followsCircuit(round, snake, turn) ? Infinity : score
    steer(snake, drawFrom(chance, bestBy(plan.options, scoreOf)).turn, give)
  }
}
