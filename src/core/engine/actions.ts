import { clamp } from '../collections'
import type { Action } from '../rules/actions'
import { layEgg } from './eggs'
import { dropTail } from './motion'
import type { Ask } from './program'
import { MAX_CHARGES, sizeOf, type Snake } from './snake'
import type { Round } from './state'

const SMALLEST_SIZE = 2

function grow(round: Round, snake: Snake, cells: number): void {
  if (cells > 0) snake.growing += cells
  for (let left = Math.min(-cells, sizeOf(snake) - SMALLEST_SIZE); left > 0; left--) {
    if (snake.growing > 0) snake.growing--
    else dropTail(round, snake)
  }
}

/** The one interpreter of actions. `amount` is the action's own, worked out. */
export function perform(round: Round, { type }: Action<Ask>, snake: Snake, amount: number): void {
  if (type === 'points') snake.score += amount
  else if (type === 'grow') grow(round, snake, amount)
  else if (type === 'lay-egg') layEgg(round, snake)
  else snake[type] = clamp(snake[type] + amount, 0, MAX_CHARGES)
}
