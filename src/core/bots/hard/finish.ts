import type { Turn } from '../../arena/direction'
import { FAR } from '../../arena/grid'
import { hasOneSide } from '../../engine/match/outcome'
import { headOf } from '../../engine/state/body'
import { shallowRound } from '../../engine/state/shallow'
import type { Snake } from '../../engine/state/snake'
import { hatchlingsOf, isIn, isSteered, seatState, sideRank } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { stepsOver } from '../ahead/ways'
import type { Give } from '../bot'
import { roomFrom } from '../room'
import { cellAfter, crashes, getGoing, safeTurns, steer, TURNS } from '../steering'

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

/** Where trails stay, a snake that is shut into a small part of the board with no food does best to spend a spare life. */
export function gainsByCrashing(round: Round, snake: Snake): boolean {
  const { rules, board, foods } = round
  const lives = isSteered(round, snake) ? seatState(round, snake.seat)!.lives : 0
  if (rules.snakes.tail !== 'stays' || rules.snakes.grace_ms === 'forever' || lives < 2 || foods.size === 0)
    return false
  const enough = board.floorCount * SMALL_PART
  const hasRoom = (turn: Turn): boolean => roomFrom(board, cellAfter(round, snake, turn), snake.seat, enough) >= enough
  if (safeTurns(round, snake).some(hasRoom)) return false
  const steps = stepsOver(shallowRound(round), [headOf(snake.body)])
  return [...foods.keys()].every((cell) => steps[cell] === FAR)
}

/** Heads for a crash, and does not turn away from it. */
export function giveUp(round: Round, snake: Snake, give: Give): void {
  getGoing(snake, give)
  if (snake.blockedTicks === 0) steer(snake, crashingTurn(round, snake), give)
}

/** Into whatever is in reach, or else straight on to the next wall. */
function crashingTurn(round: Round, snake: Snake): Turn {
  return TURNS.find((turn) => crashes(round, snake, turn)) ?? (round.board.wrap ? -1 : 0)
}
