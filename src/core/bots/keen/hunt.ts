import { neighbour, type Cell } from '../../arena/grid'
import { isWall } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { SeatState } from '../../engine/state/pieces'
import { headingOf, sizeOf, type Snake } from '../../engine/state/snake'
import { areAllies, isIn, seatState, steeredBy } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'

// At twice its pace, a snake can shut another in against a wall, and then stand still until it crashes.

/** A shorter body shuts little in. */
const LEAST_SIZE = 6
/** The cells ahead of the prey that the hunter makes for. */
const LEAD = 3
/** A snake that lacks less than this share of what its rival lacks is better off eating. */
const CLEAR_LEAD = 0.5
/** The share of the way to victory after which a rival is worth setting back, and cannot be left to eat any longer. */
const FAR_ALONG = 0.4

/** The share of the way to the winning size that a seat has come. */
function shareOfWay(round: Round, seat: SeatState): number {
  const { win_size } = round.rules.round
  return win_size > 0 ? (sizeOf(steeredBy(round, seat)) - seat.startLength) / (win_size - seat.startLength) : 0
}

/** The last rival in a plain race, if its crash would win the round or undo its growth. */
export function preyOf(round: Round, me: Snake): SeatState | undefined {
  const { rules, seats, program } = round
  const { grace_ms, tail } = rules.snakes
  if (grace_ms === 'forever' || tail === 'stays' || program.reacts || rules.wild.count > 0) return undefined
  const mine = seatState(round, me.seat)
  const [prey, other] = seats.filter((seat) => isIn(seat) && !areAllies(round, seat.seat, me.seat))
  if (!mine || !prey || other || (prey.lives > 1 && rules.round.win_size === 0)) return undefined
  return 1 - shareOfWay(round, mine) >= CLEAR_LEAD * (1 - shareOfWay(round, prey)) ? prey : undefined
}

/** Each trap costs a charge, and a prey with a Reverse gets out of one. */
export function isTimeToHunt(round: Round, me: Snake, prey: SeatState): boolean {
  const { alive, reverse } = steeredBy(round, prey)
  const isFarAlong = shareOfWay(round, prey) >= FAR_ALONG
  if (!alive || sizeOf(me) < LEAST_SIZE || (prey.lives > 1 && !isFarAlong)) return false
  return me.gear === 'turbo' || me.turbo > (isFarAlong ? 0 : Math.min(1, reverse))
}

export function ambushFor(round: Round, seat: SeatState): Cell {
  const { board } = round
  const prey = steeredBy(round, seat)
  let cell = headOf(prey.body)
  for (let left = LEAD; left > 0 && !isWall(board, neighbour(board, cell, headingOf(prey))); left--)
    cell = neighbour(board, cell, headingOf(prey))
  return cell
}
