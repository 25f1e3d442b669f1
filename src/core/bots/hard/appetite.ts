import { sumBy } from '../../collections'
import { eggAsFood, hasRoomForEgg } from '../../engine/lives/eggs'
import { actionsOfEating } from '../../engine/moves/eating'
import { isReservedAgainst } from '../../engine/state/board'
import type { Food } from '../../engine/state/pieces'
import { MAX_CHARGES, type Snake } from '../../engine/state/snake'
import { areAllies } from '../../engine/state/standing'
import type { Ask, Round } from '../../engine/state/state'
import type { Action } from '../../rules/actions'
import type { Aims } from '../insight/aims'

/** What things are worth to a snake, where the least useful meal on the board is 1. */
export interface Appetite {
  /** The worth of each food that the snake may eat. Harm is below 0. */
  worths: Map<Food, number>
  worthOf(food: Food): number
  /** That least meal, as a share of the way to victory. */
  unit: number
  /** The worth of the turbo charge that the snake would spend next. */
  charge: number
}

/** A keen snake knows that a hatchling eats for the rest of the round. */
const EGG_WORTH = { usual: 4, keen: 16 }
const TURBO_WORTH = 1
const FIRST_REVERSE_WORTH = 0.1
/** A charge is kept for a rich food, unless this mode has shown none or the round is nearly won. */
const CHARGE = { most: 1.8, ofRichestFood: 0.7, ofWayLeft: 0.25, cheaperPerSpare: 0.3 }

/** What an action is worth beyond the way to victory. */
function perkOf(round: Round, snake: Snake, { type }: Action<Ask>, isKeen: boolean): number {
  if (type === 'lay-egg') return hasRoomForEgg(round, snake.seat) ? EGG_WORTH[isKeen ? 'keen' : 'usual'] : 0
  if (!round.rules.snakes.gears) return 0
  if (type === 'turbo') return snake.turbo < MAX_CHARGES ? TURBO_WORTH : 0
  return type === 'reverse' && snake.reverse === 0 ? FIRST_REVERSE_WORTH : 0
}

export const givesCharge = (round: Round, food: Food): boolean =>
  round.rules.snakes.gears && actionsOfEating(round, food).some(({ type }) => type === 'turbo')

/** The foods that a snake may eat, rivals' eggs included. */
function edibleFoods(round: Round, snake: Snake): Food[] {
  const foods = [...round.foods.values()].filter(({ cell }) => !isReservedAgainst(round.board, cell, snake.seat))
  for (const egg of round.eggs) if (!areAllies(round, egg.seat, snake.seat)) foods.push(eggAsFood(egg))
  return foods
}

/** The foods that are `coming` tell what a charge is worth saving for. */
export function createAppetite(isKeen = false): (round: Round, snake: Snake, aims: Aims, coming?: Food[]) => Appetite {
  let richestSeen = 1
  return (round, snake, { palate: { worthOf: progressOf }, charge }, coming = []) => {
    const foods = edibleFoods(round, snake)
    const gains = foods.map(progressOf).filter((progress) => progress > 0)
    const unit = gains.length > 0 ? Math.min(...gains) : 1
    richestSeen = Math.max(richestSeen, Math.max(...gains, ...coming.map(progressOf)) / unit)
    const lastCharge = Math.min(CHARGE.most, CHARGE.ofRichestFood * richestSeen, CHARGE.ofWayLeft / unit)
    const perksOf = (food: Food): number =>
      sumBy(actionsOfEating(round, food), (each) => perkOf(round, snake, each, isKeen))
    const worthOf = (food: Food): number => progressOf(food) / unit + perksOf(food)
    return {
      worths: new Map(foods.map((food) => [food, worthOf(food)])),
      worthOf,
      unit,
      charge: charge ?? lastCharge / (1 + CHARGE.cheaperPerSpare * Math.max(0, snake.turbo - 1)),
    }
  }
}
