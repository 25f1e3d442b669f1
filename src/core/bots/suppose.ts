import type { Cell } from '../arena/grid'
import type { Chance } from '../chance'
import { expireThings } from '../engine/floor/things'
import { noteCrossings } from '../engine/floor/zones'
import { react } from '../engine/scripting/reactions'
import { dropTail, placeHead } from '../engine/snakes/motion'
import { endPowers } from '../engine/snakes/powers'
import { supposeRound } from '../engine/state/copy'
import { COSTS } from '../engine/state/effort'
import { notice } from '../engine/state/happenings'
import { shallowSnake } from '../engine/state/shallow'
import { headingOf, type Snake } from '../engine/state/snake'
import type { Round } from '../engine/state/state'
import { NORMAL_RATE, TICKS_PER_SECOND } from '../engine/state/time'

/** What the rules may spend on one thought of a bot's, so that no file can make thinking slow. */
export const THOUGHT_EFFORT = 20_000

/** A copy of the round to try something on. */
export function suppose(round: Round, chance: Chance): Round {
  const copy = supposeRound(round, chance)
  copy.effort = THOUGHT_EFFORT
  return copy
}

/** A snake as it would be with these changes. It keeps the shape that a spread would lose. */
export const snakeWith = (snake: Snake, changes: Partial<Snake>): Snake => Object.assign(shallowSnake(snake), changes)

/** Puts a head on a cell of a supposed round, as if it had made its way there. */
export function moveHeadTo(round: Round, snake: Snake, cell: Cell): void {
  placeHead(round, snake, cell, headingOf(snake))
  dropTail(round, snake)
}

/** In a supposed round: lets the rules hear what has happened, at a later tick. */
export function hearAt(round: Round, tick: number): void {
  round.tick = tick
  if (round.program.hears.expire) expireThings(round)
  endPowers(round)
  noteCrossings(round)
  react(round)
}

/** Ticks until something is next due by the clock. */
function ticksToNext({ program, tick, nextPowerEnd, nextExpiry }: Round): number {
  let ticks = Math.max(1, Math.min(nextPowerEnd, program.hears.expire ? nextExpiry : Infinity) - tick)
  for (const { period, event } of program.reactions) {
    const every = period || (event === 'when' || event === 'move' ? TICKS_PER_SECOND : 0)
    if (every > 0) ticks = Math.min(ticks, every - (tick % every))
  }
  return ticks
}

/** In a supposed round: runs the rules up to a tick, while all heads stay where they are and `mover` makes its moves. */
export function passTime(round: Round, mover: Snake, until: number): void {
  const movesBy = (tick: number): number => Math.floor((tick * NORMAL_RATE) / mover.stride)
  while (round.effort > 0 && round.champions.length === 0) {
    const tick = round.tick + (round.happenings.length > 0 ? 1 : ticksToNext(round))
    if (tick > until) return
    const moves = mover.alive && round.program.hears.move ? movesBy(tick) - movesBy(round.tick) : 0
    for (let move = 0; move < moves; move++) notice(round, 'move', mover)
    round.effort -= COSTS.thing
    hearAt(round, tick)
  }
}
