import { isReservedAgainst } from '../../engine/board'
import { eggAsFood, hasRoomForEgg } from '../../engine/eggs'
import { MAX_CHARGES, type Snake } from '../../engine/snake'
import { areAllies } from '../../engine/standing'
import type { Food, Round } from '../../engine/state'
import type { Taste } from '../taste'

/** What each food is worth to a snake, where the least useful meal on the board is 1. Harm is below 0. */
export type Worths = Map<Food, number>

const EGG_WORTH = 4
const TURBO_WORTH = 1
const FIRST_REVERSE_WORTH = 0.1

function perkOf(round: Round, snake: Snake, { kind }: Food): number {
  if (kind === 'egg') return hasRoomForEgg(round, snake.seat) ? EGG_WORTH : 0
  if (!round.rules.snakes.gears) return 0
  if (kind === 'turbo') return snake.turbo < MAX_CHARGES ? TURBO_WORTH : 0
  return kind === 'reverse' && snake.reverse === 0 ? FIRST_REVERSE_WORTH : 0
}

/** Of every food that the snake may eat, rivals' eggs included. */
export function worthsOf(round: Round, snake: Snake, taste: Taste): Worths {
  const foods = [...round.foods.values()].filter(({ cell }) => !isReservedAgainst(round.board, cell, snake.seat))
  for (const egg of round.eggs) if (!areAllies(round, egg.seat, snake.seat)) foods.push(eggAsFood(egg))

  const progressOf = taste(round, snake)
  const gains = foods.map(progressOf).filter((progress) => progress > 0)
  const unit = gains.length > 0 ? Math.min(...gains) : 1
  return new Map(foods.map((food) => [food, progressOf(food) / unit + perkOf(round, snake, food)]))
}
