import { cellAt, cellsAround, stepsBetween, stepsFrom, type Cell } from '../../arena/grid'
import type { Chance } from '../../chance'
import { sumBy } from '../../collections'
import { workOutDelay } from '../../engine/snakes/motion'
import { ANYONE, isFree } from '../../engine/state/board'
import { cellsOf, headOf } from '../../engine/state/body'
import type { Food } from '../../engine/state/pieces'
import { shallowRound } from '../../engine/state/shallow'
import { sizeOf, WILD, type Snake } from '../../engine/state/snake'
import { areAllies, isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { NORMAL_RATE } from '../../engine/state/time'
import { stepsOver } from '../ahead/ways'
import { createAppetite, givesCharge } from '../hard/appetite'
import { forecastFor, ticksToMove } from '../hard/forecast'
import { nearestOthers } from '../hard/ground'
import type { Aims } from '../insight/aims'
import { snakeWith, suppose } from '../suppose'
import { createTaste } from '../taste'
import type { Entrant, Field, Prize } from './field'
import { Omens } from './omens'
import { MOST_RACERS } from './track'

/** The best foods for each other racer, and for the snake itself. */
const MOST = { theirFoods: 3, foods: 12 }
/** Steps that are added to each food's, so that a crumb close by does not crowd out a feast. */
const NEARBY = 4
/** The way to the next meal, as a share of the distance between two foods. */
const USUAL_LEG = 0.75
/** The share of what a quicker pace would save that is counted on. */
const QUICKENING = 0.7
const MOST_MAPS = 100

const mayEat = ({ seat }: Snake, owner: number): boolean => owner === ANYONE || owner === seat

function bestFoods({ board, foods }: Round, snake: Snake, worthOf: (food: Food) => number, most: number): Food[] {
  const promise = (food: Food): number => worthOf(food) / (stepsBetween(board, headOf(snake.body), food.cell) + NEARBY)
  const edible = [...foods.values()].flatMap((food) => (mayEat(snake, food.owner) ? { food, rate: promise(food) } : []))
  const best = edible.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate)
  return best.slice(0, most).map(({ food }) => food)
}

/** Sees a round as a race. */
export class Scout {
  private readonly appetite = createAppetite(true)
  /** By snake id. */
  private readonly tastes: ReturnType<typeof createTaste>[] = []
  /** The steps to each food, for as long as the walls stay as they are. */
  private readonly maps = new Map<Cell, Uint8Array>()
  private floorCount = 0
  private middle: Prize | undefined
  private readonly omens: Omens

  constructor(private readonly chance: Chance) {
    this.omens = new Omens(chance)
  }

  fieldOf(round: Round, me: Snake, aims: Aims): Field {
    const { board, rules } = round
    const { gears, tail } = rules.snakes
    const trailsStay = tail === 'stays'
    const coming = this.omens.sharedFoodsAfter(round, aims.palate)
    const { worths, worthOf, charge, unit } = this.appetite(round, me, { ...aims, charge: undefined }, coming)
    const snakes = [me, ...nearestOthers(round, me).slice(0, MOST_RACERS - 1)]
    const foods = new Set(
      snakes.flatMap((each) => bestFoods(round, each, worthOf, each === me ? MOST.foods : MOST.theirFoods)),
    )
    if (trailsStay || board.floorCount !== this.floorCount || this.maps.size > MOST_MAPS) this.maps.clear()
    this.floorCount = board.floorCount

    const prizes = [...foods].map((food): Prize => {
      const charges = Number(givesCharge(round, food))
      return {
        cell: food.cell,
        worth: worthOf(food) - charges,
        growth: aims.palate.growthOf(food),
        charges,
        eaters: sumBy(snakes.entries(), ([index, snake]) => Number(mayEat(snake, food.owner)) << index),
        expiresAt: food.expiresAt - round.tick,
        steps: this.stepsTo(round, food.cell),
      }
    })
    const staple = [...foods].find((food) => aims.palate.worthOf(food) > 0)
    const entrants = snakes.map((snake) =>
      this.entrantOf(round, me, snake, staple && { food: staple, meals: aims.palate.worthOf(staple) / unit }),
    )
    const opensAt = forecastFor(round, me, aims, me.stride / NORMAL_RATE).opensAt.slice(0, board.terrain.length)
    for (const { cell, owner } of foods) if (!mayEat(me, owner)) opensAt[cell] = 0

    const mealIn = (food: Food): number => Math.max(0, aims.palate.worthOf(food) / unit)
    const shared = sumBy(coming, mealIn) / Math.max(1, coming.length)
    const meals = [...worths.keys()].filter((food) => mealIn(food) > 0)
    const usual =
      sumBy(meals, (food) => (food.owner === ANYONE && shared ? shared : mealIn(food))) / Math.max(1, meals.length)
    const leg = USUAL_LEG * Math.sqrt(board.floorCount / Math.max(1, meals.length))
    return {
      grid: board,
      opensAt,
      entrants,
      prizes,
      middle: this.middleOf(round),
      mayFlip: gears && me.reverse > 0 && !trailsStay,
      trailsStay,
      leg,
      step: (usual || 1) / leg,
      ownCharge: aims.charge,
      // A charge is free where every meal brings another.
      charge: prizes.every(({ charges, worth }) => charges > 0 && worth > 0) ? 0 : charge,
      shared,
      spots: coming.map(({ cell }) => cell),
    }
  }

  private middleOf({ board }: Round): Prize {
    const centre = cellAt(board, board.width >> 1, board.height >> 1)
    const cell = cellsAround(board, centre, 2).find((each) => isFree(board, each)) ?? centre
    if (this.middle?.cell === cell) return this.middle
    const steps = stepsFrom(board, [cell])
    return (this.middle = { cell, worth: 0, growth: 0, charges: 0, eaters: 0, expiresAt: Infinity, steps })
  }

  private stepsTo(round: Round, cell: Cell): Uint8Array {
    const { board, rules } = round
    const isOpenGround = board.floorCount === board.terrain.length && rules.snakes.tail !== 'stays'
    const steps =
      this.maps.get(cell) ?? (isOpenGround ? stepsFrom(board, [cell]) : stepsOver(shallowRound(round), [cell]))
    this.maps.set(cell, steps)
    return steps
  }

  /** How far the `staple` would take the snake tells how many meals it lacks. */
  private entrantOf(round: Round, me: Snake, snake: Snake, staple?: { food: Food; meals: number }): Entrant {
    const { gears, tail, delay_ms } = round.rules.snakes
    const taste = (this.tastes[snake.id] ??= createTaste(this.chance))
    const share = staple && isSteered(round, snake) ? taste(round, snake).worthOf(staple.food) / staple.meals : 0
    const lacks = share > 0 ? Math.round(1 / share) : Infinity
    const rivalry = snake.seat === WILD ? 0 : -1 / Math.max(1, round.seats.length - 1)
    const fed = snakeWith(snake, { eaten: snake.eaten + 1 })
    if (typeof delay_ms === 'string') workOutDelay(suppose(round, this.chance), fed)
    return {
      cells: cellsOf(snake.body),
      span: tail === 'stays' ? Infinity : sizeOf(snake) + Number(tail === 'solid'),
      movesAt: ticksToMove(snake),
      period: snake.stride / NORMAL_RATE,
      sprints: snake.gear === 'turbo',
      charges: gears ? snake.turbo : 0,
      stake: areAllies(round, snake.seat, me.seat) ? 1 : rivalry,
      lacks,
      quickening: lacks < Infinity ? QUICKENING * lacks * (1 - fed.stride / snake.stride) : 0,
    }
  }
}
