import type { Turn } from '../arena/direction'
import { ringOf, stepsBetween, type Cell } from '../arena/grid'
import { drawFrom } from '../chance'
import { bestBy } from '../collections'
import { flashingRing } from '../engine/rings'
import type { Snake } from '../engine/snake'
import type { Round } from '../engine/state'
import type { CreateBot } from './bot'
import { roomFrom } from './room'
import { cellAfter, getGoing, mayEnter, mustChoose, safeTurns, steer } from './steering'
import { createTaste, wholesomeFoods, type Taste } from './taste'
import { turnsToward } from './way'

/** Open now, but a monster's next step or, with no grace to dodge in, another head's next move would be the end. */
function isRisky(round: Round, snake: Snake, cell: Cell): boolean {
  const { grace_ms, head_on } = round.rules.snakes
  if (round.monsters.some((monster) => stepsBetween(round.board, monster.cell, cell) <= 1)) return true
  if (grace_ms !== 0 || head_on === 'seat-order') return false
  return round.snakes.some((other) => other !== snake && mayEnter(round, other, cell))
}

/** Of the moves that do not crash, those that keep off a flashing ring, have most room up to `enough`, and risk least. */
export function roomiestTurns(round: Round, snake: Snake, enough: number): Turn[] {
  const { board } = round
  const ring = flashingRing(round) ?? -1
  const cellOf = (turn: Turn): number => cellAfter(round, snake, turn)
  const inside = bestBy(safeTurns(round, snake), (turn) => Number(ringOf(board, cellOf(turn)) > ring))
  const roomiest = bestBy(inside, (turn) => roomFrom(board, cellOf(turn), snake.seat, enough))
  return bestBy(roomiest, (turn) => Number(!isRisky(round, snake, cellOf(turn))))
}

/** Of these turns, those that eat nothing harmful, if there are any. */
export function harmlessTurns(round: Round, snake: Snake, turns: Turn[], worthOf: ReturnType<Taste>): Turn[] {
  return bestBy(turns, (turn) => {
    const food = round.foods.get(cellAfter(round, snake, turn))
    return Number(!food || worthOf(food) >= 0)
  })
}

/** The yardstick: of the moves that do not crash, the one with the most room, then the one nearest a food. */
export const createNormalBot: CreateBot = (chance) => {
  const taste = createTaste(chance)
  return (round, snake, give) => {
    getGoing(snake, give)
    if (!mustChoose(snake)) return
    const worthOf = taste(round, snake)
    const open = harmlessTurns(round, snake, roomiestTurns(round, snake, snake.body.length), worthOf)
    const nearest = turnsToward(round, snake, open, wholesomeFoods(round, snake, worthOf))
    if (nearest.length > 0) steer(snake, drawFrom(chance, nearest), give)
  }
}
