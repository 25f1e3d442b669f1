import { LAID_EGG, NO_FOOD } from './board'
import { headOf } from './body'
import { layEgg, stealEgg } from './eggs'
import { removeFood } from './food'
import { setGear } from './gears'
import { dropTail } from './motion'
import { MAX_CHARGES, sizeOf, type Snake } from './snake'
import type { Food, Round } from './state'

const SMALLEST_SIZE = 2

function shrink(round: Round, snake: Snake, cells: number): void {
  for (let left = Math.min(cells, sizeOf(snake) - SMALLEST_SIZE); left > 0; left--) {
    if (snake.growing > 0) snake.growing--
    else dropTail(round, snake)
  }
}

function eat(round: Round, snake: Snake, food: Food): void {
  const program = food.rule === undefined ? undefined : round.program.foods[food.rule]
  const growth = program?.grow(round, snake, food.value) ?? food.value
  const points = program?.points(round, snake, food.value) ?? food.value
  round.events.push({ tick: round.tick, type: 'food-eaten', snake: snake.id, seat: snake.seat, food, growth, points })

  if (food.kind === 'turbo' || food.kind === 'reverse') snake[food.kind] = Math.min(MAX_CHARGES, snake[food.kind] + 1)
  if (food.kind === 'shrink') shrink(round, snake, food.value)
  if (food.kind === 'egg') layEgg(round, snake)
  if (growth > 0) {
    snake.growing += growth
    snake.eaten++
    round.totalEaten++
  }
  snake.score += points
  snake.lastFoodRule = food.rule
  setGear(round, snake, 'normal')
}

export function eatUnderHead(round: Round, snake: Snake): void {
  const cell = headOf(snake.body)
  const found = round.board.foodAt[cell]
  if (found === NO_FOOD) return
  const food = found === LAID_EGG ? stealEgg(round, snake, cell) : round.foods.get(cell)
  if (!food) return
  removeFood(round, food)
  eat(round, snake, food)
}
