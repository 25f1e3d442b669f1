import { cellAt, columnOf, rowOf, stepsBetween, type Cell } from '../../arena/grid'
import type { Chance } from '../../chance'
import { firstOfEach, range, sumBy } from '../../collections'
import { supplyThings } from '../../engine/floor/supply'
import { removeThing } from '../../engine/floor/things'
import { actionsOfEating } from '../../engine/moves/eating'
import { ANYONE } from '../../engine/state/board'
import { headOf, tailOf } from '../../engine/state/body'
import type { Food } from '../../engine/state/pieces'
import { WILD, type Snake } from '../../engine/state/snake'
import { areAllies } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { NORMAL_RATE } from '../../engine/state/time'
import { createAppetite } from '../hard/appetite'
import { forecastFor } from '../hard/forecast'
import { nearestOthers, runnerOf } from '../hard/ground'
import { createSpread, spread, UNREACHED } from '../hard/spread'
import type { Aims } from '../insight/aims'
import { suppose } from '../suppose'
import { createTaste } from '../taste'
import type { Entrant, Field, Point, Prize } from './race'

/** The other snakes that race, the best foods for each of them, and the best for the snake itself. */
const MOST = { others: 3, theirFoods: 3, foods: 8 }
/** The successors of each kind of food that are kept, and that are drawn for one field until there are so many. */
const SUCCESSORS = { kept: 96, drawn: 12 }
/** The length of a race: in usual distances between two foods, and at the least in steps. */
const HORIZON = { distances: 4, steps: 50 }
/** The cells over which each snake's way is searched. */
const SIGHT = 2700
/** Steps that are added to each food's, so that a crumb close by does not crowd out a feast. */
const NEARBY = 4

// Scratch space: one field is made before the next is begun, so all bots share it.
const reaches = range(0, MOST.others).map(createSpread)

const mayEat = ({ seat }: Snake, owner: number): boolean => owner === ANYONE || owner === seat
const pointAt = ({ board }: Round, cell: Cell): Point => ({ x: columnOf(board, cell), y: rowOf(board, cell) })

function bestFoods({ foods, board }: Round, snake: Snake, worthOf: (food: Food) => number, most: number): Food[] {
  const promise = (food: Food): number => worthOf(food) / (stepsBetween(board, headOf(snake.body), food.cell) + NEARBY)
  const edible = [...foods.values()].flatMap((food) => (mayEat(snake, food.owner) ? { food, rate: promise(food) } : []))
  const best = edible.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate)
  return best.slice(0, most).map(({ food }) => food)
}

/** Gives the steps that walls and bodies add to each snake's way to a cell. `isNow` is false for a food yet to come. */
function surveyDetours(round: Round, snakes: Snake[], aims: Aims): (cell: Cell, isNow: boolean) => number[] {
  const { board, rules } = round
  const forecast = forecastFor(round, snakes[0], aims, snakes[0].stride / NORMAL_RATE)
  for (const { cell, owner } of round.foods.values()) if (owner !== ANYONE) forecast.opensAt[cell] = 0
  const runners = snakes.map(runnerOf)
  runners.forEach((runner, index) => spread(reaches[index], forecast, [runner], SIGHT))
  return (cell, isNow) =>
    runners.map(({ cell: head, at, period }, index) => {
      const [arrival, steps] = [reaches[index].arrival[cell], stepsBetween(board, head, cell)]
      if (arrival < UNREACHED) return Math.floor((arrival - at) / period + 0.01) - steps
      const isShutOff = board.floorCount <= SIGHT && (isNow || rules.snakes.tail === 'stays')
      return isShutOff ? steps + board.width : 0
    })
}

/** Sees a round as a race, and learns from the rules where the next foods are likely to be. */
export class Scout {
  private readonly successors = new Map<number | undefined, Food[]>()
  private readonly appetite = createAppetite()
  /** By snake id. */
  private readonly tastes: ReturnType<typeof createTaste>[] = []

  constructor(private readonly chance: Chance) {}

  fieldOf(round: Round, me: Snake, aims: Aims): Field {
    const { board, rules } = round
    const { gears } = rules.snakes
    const { worths, worthOf, charge, unit } = this.appetite(round, me, aims.palate)
    const snakes = [me, ...nearestOthers(round, me).slice(0, MOST.others)]
    const detoursTo = surveyDetours(round, snakes, aims)
    const foods = new Set(
      snakes.flatMap((snake) => bestFoods(round, snake, worthOf, snake === me ? MOST.foods : MOST.theirFoods)),
    )

    const prizeOf = (food: Food, owner: number): Prize => {
      const charges = Number(gears && actionsOfEating(round, food).some(({ type }) => type === 'turbo'))
      const isNow = foods.has(food)
      return {
        x: columnOf(board, food.cell),
        y: rowOf(board, food.cell),
        worth: worthOf(food) - charges,
        charges,
        eaters: sumBy(snakes.entries(), ([index, snake]) => Number(mayEat(snake, owner)) << index),
        expiresAt: isNow ? food.expiresAt - round.tick : Infinity,
        detours: detoursTo(food.cell, isNow),
      }
    }
    for (const food of firstOfEach([...foods], ({ rule }) => String(rule))) this.drawSuccessors(round, food)
    const made = new Map<string, Prize[]>()
    const slots = [...foods].map((food) => {
      const key = `${food.rule} ${food.owner}`
      const successors = made.get(key) ?? this.successors.get(food.rule)!.map((next) => prizeOf(next, food.owner))
      made.set(key, successors)
      return { prize: prizeOf(food, food.owner), successors }
    })

    const staple = [...foods].find((food) => aims.palate.worthOf(food) > 0)
    const entrants = snakes.map((snake) =>
      this.entrantOf(round, me, snake, staple && { food: staple, meals: aims.palate.worthOf(staple) / unit }),
    )
    const middle = cellAt(board, board.width >> 1, board.height >> 1)
    const apart = Math.sqrt(board.floorCount / Math.max(1, worths.size))
    const { x, y } = pointAt(round, middle)
    return {
      size: board,
      entrants,
      slots,
      tail: gears && me.reverse > 0 ? pointAt(round, tailOf(me.body)) : undefined,
      middle: { x, y, worth: 0, charges: 0, eaters: 0, expiresAt: Infinity, detours: detoursTo(middle, false) },
      // A charge is free where every meal brings another.
      charge: slots.every(({ prize }) => prize.charges > 0 && prize.worth > 0) ? 0 : charge,
      horizon: Math.max(HORIZON.steps, HORIZON.distances * apart) * entrants[0].period,
    }
  }

  /** How far the `staple` would take the snake tells how many meals it lacks. */
  private entrantOf(round: Round, me: Snake, snake: Snake, staple?: { food: Food; meals: number }): Entrant {
    const { cell, at, period } = runnerOf(snake)
    const isWild = snake.seat === WILD
    const taste = (this.tastes[snake.id] ??= createTaste(this.chance))
    const share = staple && !isWild ? taste(round, snake).worthOf(staple.food) / staple.meals : 0
    const rivalry = isWild ? 0 : -1 / Math.max(1, round.seats.length - 1)
    return {
      ...pointAt(round, cell),
      period: snake.stride / NORMAL_RATE,
      lead: -at / period,
      sprints: snake.gear === 'turbo',
      charges: round.rules.snakes.gears ? snake.turbo : 0,
      stake: areAllies(round, snake.seat, me.seat) ? 1 : rivalry,
      lacks: share > 0 ? Math.round(1 / share) : Infinity,
    }
  }

  /** Takes the food away on a copy, again and again, to see what the rules put in its place. */
  private drawSuccessors(round: Round, food: Food): void {
    const copy = suppose(round, this.chance)
    const known = this.successors.get(food.rule) ?? []
    const wanted = known.length < SUCCESSORS.kept ? SUCCESSORS.drawn : 1
    const drawn: Food[] = []
    // A draw may be dear, as where foods keep apart, so the effort of one thought must do for all.
    for (let last: Food | undefined = food; last && drawn.length < wanted && copy.effort > 0;) {
      const { lastId } = copy
      removeThing(copy, last)
      supplyThings(copy)
      last = [...copy.foods.values()].find(({ id, rule }) => id > lastId && rule === food.rule)
      if (last) drawn.push(last)
    }
    this.successors.set(food.rule, drawn.length > 0 ? [...drawn, ...known].slice(0, SUCCESSORS.kept) : [])
  }
}
