import { cellAt, columnOf, neighbour, stepsBetween, type Cell } from '../../arena/grid'
import { isWall } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { SeatState } from '../../engine/state/pieces'
import { headingOf, sizeOf, type Snake } from '../../engine/state/snake'
import { areAllies, isIn, seatState, steeredBy } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import type { Aims } from '../insight/aims'

// At twice its pace, a snake can shut another in against a wall, and then stand still until it crashes.

/** A shorter body shuts little in. */
const LEAST_SIZE = 6
/** The cells ahead of the prey that the hunter makes for. */
const LEAD = 3
const WAVE_TICKS = 8 * TICKS_PER_SECOND
const ATTACK_TICKS = 7 * TICKS_PER_SECOND
/** A snake that lacks less than this share of what its rival lacks is better off eating. */
const CLEAR_LEAD = 0.5
/** In shares of the way to victory: how far a rival with lives to spare must have come, and a lead that eating will not undo. */
const FAR_ALONG = 0.4
const FAR_AHEAD = 0.2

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

/** Each trap costs a charge, and a prey with a Reverse gets out of one. A snake that is behind cannot wait for two. */
export function isTimeToHunt(round: Round, me: Snake, prey: SeatState): boolean {
  const { alive, reverse } = steeredBy(round, prey)
  const share = shareOfWay(round, prey)
  if (!alive || (prey.lives > 1 && share < FAR_ALONG)) return false
  const isBehind = share - shareOfWay(round, seatState(round, me.seat)!) >= FAR_AHEAD
  return me.gear === 'turbo' || (sizeOf(me) >= LEAST_SIZE && me.turbo > (isBehind ? 0 : Math.min(1, reverse)))
}

function cellAhead({ board }: Round, prey: Snake): Cell {
  let cell = headOf(prey.body)
  for (let left = LEAD; left > 0 && !isWall(board, neighbour(board, cell, headingOf(prey))); left--)
    cell = neighbour(board, cell, headingOf(prey))
  return cell
}

/** The hunter comes in waves, which lets the prey go for a food by a wall. A prey in Turbo is left alone until it has eaten. */
export function huntingAims(round: Round, me: Snake, seat: SeatState, ticks: number): Pick<Aims, 'ambush' | 'errands'> {
  const { board } = round
  const prey = steeredBy(round, seat)
  if (prey.gear !== 'turbo' && ticks % WAVE_TICKS < ATTACK_TICKS) return { ambush: cellAhead(round, prey), errands: [] }
  const quarters = columnOf(board, headOf(prey.body)) < board.width / 2 ? 3 : 1
  const cell = cellAt(board, (quarters * board.width) >> 2, board.height >> 1)
  return { errands: [{ key: 'lurk', cells: [cell], worth: 0, steps: stepsBetween(board, headOf(me.body), cell) }] }
}
