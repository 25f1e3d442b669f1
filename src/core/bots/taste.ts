import type { Cell } from '../arena/grid'
import type { Chance } from '../chance'
import { isReservedAgainst } from '../engine/board'
import { eat } from '../engine/eating'
import { sizeOf, type Snake } from '../engine/snake'
import { supposeRound, type Food, type Round } from '../engine/state'

/** For a snake as it is now: the share of the way to victory that each food is. Harm is below 0. */
export type Taste = (round: Round, snake: Snake) => (food: Food) => number

interface Meal {
  cells: number
  points: number
  /** What it adds to `eaten`. */
  count: number
}

/** `win_when` is tried after each of the first meals, and then at ever wider intervals. */
const MEALS_ONE_BY_ONE = 32
const MOST_MEALS = 2000
/** Beside a way to win outright, the ranking only breaks ties. */
const TIE_BREAK = 0.1
/** Keeps a first bite from counting as the whole way. */
const HEAD_START = 10

/** How many such meals would make `win_when` true; Infinity if no number in sight does. */
function mealsToWin(round: Round, chance: Chance, snake: Snake, meal: Meal): number {
  const scratch = supposeRound(round, chance)
  const fed = scratch.snakes[snake.id]
  fed.growing = 0
  for (let meals = 1; meals <= MOST_MEALS; meals += meals < MEALS_ONE_BY_ONE ? 1 : meals >> 2) {
    fed.body.length = Math.max(2, sizeOf(snake) + meals * meal.cells)
    fed.score = snake.score + meals * meal.points
    fed.eaten = snake.eaten + meals * meal.count
    scratch.totalEaten = round.totalEaten + meals * meal.count
    if (round.program.winWhen(scratch, fed) !== 0) return meals
  }
  return Infinity
}

/** A meal leads away from the goal if its opposite would lead to it. */
function progressToGoal(round: Round, chance: Chance, snake: Snake, meal: Meal): number {
  const opposite = { cells: -meal.cells, points: -meal.points, count: 0 }
  return 1 / mealsToWin(round, chance, snake, meal) || -1 / mealsToWin(round, chance, snake, opposite)
}

function mealOf(supposed: Round, snake: Snake, food: Food): Meal {
  const { growth, cut, points } = eat(supposed, supposed.snakes[snake.id], food)
  return { cells: growth - cut, points, count: Number(growth > 0) }
}

function progressFrom(round: Round, chance: Chance, snake: Snake, food: Food): number {
  const { win_size, win_when, rank_by } = round.rules.round
  const meal = mealOf(supposeRound(round, chance), snake, food)
  const toSize = win_size > 0 ? Math.min(1, meal.cells / Math.max(1, win_size - sizeOf(snake))) : 0
  const toGoal = win_when === undefined ? 0 : progressToGoal(round, chance, snake, meal)
  const [gain, rank] = rank_by === 'size' ? [meal.cells, sizeOf(snake)] : [meal.points, Math.abs(snake.score)]
  const toRank = gain / (rank + HEAD_START)
  return toSize + toGoal + toRank * (win_size > 0 || win_when !== undefined ? TIE_BREAK : 1)
}

/** Reads the rule file as a player would: by asking what a food does, and whether that wins. */
export function createTaste(chance: Chance): Taste {
  /** By rule, then value. It holds until the snake next eats. */
  let known: number[][] = []
  let knownAt = ''

  return (round, snake) => {
    const state = `${snake.eaten} ${snake.score} ${round.rules.snakes.tail === 'stays' ? 0 : sizeOf(snake)}`
    if (state !== knownAt) [known, knownAt] = [[], state]
    return (food) => ((known[(food.rule ?? -1) + 1] ??= [])[food.value] ??= progressFrom(round, chance, snake, food))
  }
}

/** The cells of the foods that a snake may eat and that do it no harm. */
export function wholesomeFoods({ board, foods }: Round, snake: Snake, worthOf: ReturnType<Taste>): number[] {
  const cells: Cell[] = []
  for (const food of foods.values()) {
    if (!isReservedAgainst(board, food.cell, snake.seat) && worthOf(food) >= 0) cells.push(food.cell)
  }
  return cells
}
