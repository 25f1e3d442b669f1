import { DIRECTIONS } from '../../arena/direction'
import { neighbour, type Cell } from '../../arena/grid'
import { gearBelow } from '../../engine/snakes/gears'
import { isWall } from '../../engine/state/board'
import { reversedBody } from '../../engine/state/body'
import { shallowRound } from '../../engine/state/shallow'
import type { Gear, Snake } from '../../engine/state/snake'
import { areRivals, isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { NORMAL_RATE } from '../../engine/state/time'
import type { Aims } from '../insight/aims'
import { cellAfter, TURNS } from '../steering'
import { snakeWith } from '../suppose'
import { movesToBeSafe, safetyOf } from './escape'
import { forecastFor, stopTicksLeft } from './forecast'
import { nearestOthers } from './ground'

function bestSafety(round: Round, snake: Snake, aims: Aims, period: number, wait = 0): number {
  const forecast = forecastFor(round, snake, aims, period, wait)
  const escape = { round, snake, forecast, period, wanted: movesToBeSafe(round, snake), rivals: undefined }
  return Math.max(...TURNS.map((turn) => safetyOf(escape, cellAfter(round, snake, turn))))
}

const canStop = (round: Round, snake: Snake): boolean =>
  snake.gear === 'stop' || gearBelow(round, snakeWith(snake, { gear: 'slow' })) === 'stop'

/** The gear that gives a trapped snake its best way out, or undefined if none beats going on. */
export function rescueGear(round: Round, snake: Snake, aims: Aims, safety: number, mayStop: boolean): Gear | undefined {
  if (!round.rules.snakes.gears) return undefined
  const period = snake.stride / NORMAL_RATE
  const canReverse = canStop(round, snake) && gearBelow(round, snakeWith(snake, { gear: 'stop' })) === 'reverse'

  // The cheapest gear comes first, since a later one must do better to be chosen.
  const outlooks: [Gear, number][] = [
    ['slow', bestSafety(round, snake, aims, 2 * period)],
    [
      'stop',
      canStop(round, snake) && mayStop ? bestSafety(round, snake, aims, period, stopTicksLeft(round, snake)) : 0,
    ],
    ['turbo', snake.turbo > 0 ? bestSafety(round, snake, aims, period / 2) : 0],
    ['reverse', canReverse ? bestSafety(round, snakeWith(snake, { body: reversedBody(snake.body) }), aims, period) : 0],
  ]
  let best: Gear | undefined
  for (const [gear, outlook] of outlooks) if (outlook > safety) [best, safety] = [gear, outlook]
  return best
}

/** Whether the tail would have a way to stay alive, were it the head. */
export function mayFlip(round: Round, snake: Snake, aims: Aims): boolean {
  const flipped = snakeWith(snake, { body: reversedBody(snake.body) })
  return canStop(round, snake) && bestSafety(round, flipped, aims, snake.stride / NORMAL_RATE) === 1
}

/** Whether walls leave this cell one way in, and the snake has a Reverse for the way out. */
export function mayBackOut(round: Round, snake: Snake, cell: Cell): boolean {
  const { board, rules } = round
  const ways = DIRECTIONS.filter((way) => !isWall(board, neighbour(board, cell, way)))
  return ways.length === 1 && rules.snakes.gears && snake.reverse > 0 && canStop(round, snake)
}

/** Whether a rival that counts on this snake's body moving on would have no way out if the snake stood still. */
export function holdsRivalIn(round: Round, snake: Snake, aims: Aims): boolean {
  const rival = nearestOthers(round, snake).find((other) => areRivals(round, snake, other) && isSteered(round, other))
  if (!rival || !round.rules.snakes.gears || !canStop(round, snake)) return false
  // Only to a hunter is it worth its Turbo, or worth the wait to make a rival spend its Reverse.
  if ((rival.reverse > 0 || aims.fasts) && aims.ambush === undefined && snake.gear !== 'stop') return false
  const wait = round.rules.snakes.stop_limit_s > 0 ? stopTicksLeft(round, rival) : 0
  const safetyIn = (gear: Gear): number => {
    const snakes = round.snakes.with(snake.id, snakeWith(snake, { gear }))
    return bestSafety(Object.assign(shallowRound(round), { snakes }), rival, aims, rival.stride / NORMAL_RATE, wait)
  }
  const held = safetyIn('stop')
  return held < 1 && (snake.gear === 'stop' || held < safetyIn('normal'))
}
