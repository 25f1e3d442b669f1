import type { Turn } from '../../arena/direction'
import { hasOneSide } from '../../engine/match/outcome'
import type { Snake } from '../../engine/state/snake'
import { hatchlingsOf, isIn, seatState, sideRank } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { roomFrom } from '../room'
import { cellAfter, crashes, safeTurns, TURNS } from '../steering'

const SMALL_PART = 0.25

/** Where a round lasts until the last crash, a lone survivor that leads has won, and would only keep the rest waiting. */
export function winsByCrashing(round: Round, snake: Snake): boolean {
  const { rules, seats } = round
  if (rules.round.ends !== 'last-crash' || rules.snakes.grace_ms === 'forever' || hasOneSide(round)) return false
  const standing = seats.filter(isIn)
  if (standing.length !== 1) return false
  const [mine] = standing
  if (mine.snake !== snake.id || mine.lives > 1 || hatchlingsOf(round, mine).length > 0) return false
  return seats.every(({ side }) => side === mine.side || sideRank(round, side) < sideRank(round, mine.side))
}

/** Where trails stay, a snake that is shut into a small part of the board does best to spend a spare life at once. */
export function gainsByCrashing(round: Round, snake: Snake): boolean {
  const { rules, board } = round
  if (rules.snakes.tail !== 'stays' || rules.snakes.grace_ms === 'forever') return false
  const enough = board.floorCount * SMALL_PART
  const isCramped = safeTurns(round, snake).every(
    (turn) => roomFrom(board, cellAfter(round, snake, turn), snake.seat, enough) < enough,
  )
  return (seatState(round, snake.seat)?.lives ?? 0) > 1 && isCramped
}

/** Into whatever is in reach, or else straight on to the next wall. */
export function crashingTurn(round: Round, snake: Snake): Turn {
  return TURNS.find((turn) => crashes(round, snake, turn)) ?? (round.board.wrap ? -1 : 0)
}
