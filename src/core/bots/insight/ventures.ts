import { cellAt, stepsBetween, type Cell } from '../../arena/grid'
import { isBall } from '../../engine/floor/ball'
import { changeThing, removeThing } from '../../engine/floor/things'
import { ownersOfAreas } from '../../engine/floor/zones'
import { crashSnakes } from '../../engine/lives/crash'
import { eat } from '../../engine/moves/eating'
import { dropTail } from '../../engine/snakes/motion'
import { ANYONE, isFree, isReservedAgainst, isWall } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import { notice } from '../../engine/state/happenings'
import type { Food, Thing, Zone } from '../../engine/state/pieces'
import { FANGS, SMALLEST_SIZE, type Snake, type SnakeId } from '../../engine/state/snake'
import { areRivals, isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { isFood, isLarge, kindOf } from '../../engine/state/things'
import { formulasOf } from '../../rules/formulas'
import type { Rules } from '../../rules/schema'
import { EVENT_BITS } from '../../rules/vocabulary'
import { moveHeadTo } from '../suppose'

/** Something that a snake could do, or have done to it, and that a rule might care about. */
export type Venture =
  | { type: 'eat'; food: Food }
  /** `bits` picks one home, or all of any other zone. */
  | { type: 'visit'; zone: number; bits: number }
  | { type: 'score'; thing: Thing; zone: number; bits: number }
  /** `strike` is for something that the snake has placed to bump into the thing. */
  | { type: 'meet' | 'strike'; thing: Thing }
  | { type: 'stand'; cell: Cell }
  /** `suffer` is to be touched by the other, `trip` to make it crash into one's body, and `hit` to place what hits it. */
  | { type: 'touch' | 'suffer' | 'bite' | 'trip' | 'hit'; other: SnakeId }

/** Wild snakes and hatchlings that are thought about, the nearest first. */
const MOST_STRANGERS = 2

const readsPosition = new WeakMap<Rules, boolean>()

function asksWhere(rules: Rules): boolean {
  if (!readsPosition.has(rules))
    readsPosition.set(
      rules,
      formulasOf(rules).some(({ text }) => /\b[xy]\b/i.test(text)),
    )
  return readsPosition.get(rules) === true
}

export function cellsOfPart({ areas, cells }: Zone, bits: number): readonly Cell[] {
  return areas[0]?.owner ? areas[31 - Math.clz32(bits)].cells : cells
}

function partsOf({ zones }: Round): { zone: number; bits: number }[] {
  return zones.flatMap(({ areas, door }, zone) =>
    areas.flatMap(({ owner }, index) => (door === 'open' && (owner || index === 0) ? { zone, bits: 1 << index } : [])),
  )
}

/** One food of each rule, the oldest. */
function sampleFoods({ foods, board }: Round, { seat }: Snake): Food[] {
  const samples = new Map<number, Food>()
  for (const food of foods.values()) {
    if (food.rule !== undefined && !samples.has(food.rule) && !isReservedAgainst(board, food.cell, seat))
      samples.set(food.rule, food)
  }
  return [...samples.values()]
}

/** One thing of each kind, and if possible one that is in no zone. */
export function sampleThings({ things, zones }: Round): Thing[] {
  const samples = new Map<number | undefined, Thing>()
  for (const thing of things.values()) {
    if (!samples.has(thing.rule) || zones.every(({ mask }) => !mask[thing.cell])) samples.set(thing.rule, thing)
  }
  return [...samples.values()]
}

/** For each kind that the rules for this event name, a thing that this snake might have placed. */
function placedBy({ program, tick }: Round, { id, body }: Snake, event: 'hit' | 'bump'): Thing[] {
  const rules = new Set(program.reactionsTo(EVENT_BITS[event]).map(({ thing }) => thing))
  const thing = {
    id: -1,
    cell: headOf(body),
    value: 1,
    owner: ANYONE,
    appearedAt: tick,
    expiresAt: Infinity,
    placer: id,
  }
  return [...rules].map((rule) => ({ ...thing, rule }))
}

function meetings(round: Round, snake: Snake): Venture[] {
  const { hears } = round.program
  const stepsTo = ({ body }: Snake): number => stepsBetween(round.board, headOf(body), headOf(snake.body))
  const others = round.snakes.filter((other) => other.alive && other !== snake)
  const strangers = others.filter((other) => !isSteered(round, other)).sort((a, b) => stepsTo(a) - stepsTo(b))
  return [...others.filter((other) => isSteered(round, other)), ...strangers.slice(0, MOST_STRANGERS)].flatMap(
    (other) => {
      const isRival = areRivals(round, snake, other)
      const types = [
        hears.touch && 'touch',
        hears.touch && isSteered(round, other) && 'suffer',
        isRival && (snake.traits & FANGS) !== 0 && 'bite',
        isRival && hears.knockout && 'trip',
        isRival && hears.action && hears.hit && 'hit',
      ] as const
      return types.flatMap((type) => (type ? { type, other: other.id } : []))
    },
  )
}

function standpoints({ board, rules }: Round): Venture[] {
  if (!asksWhere(rules) && !rules.zone?.some(({ owned }) => owned)) return []
  const [columns, rows] = [board.width, board.height].map((size) => [0, size >> 1, size - 1])
  const cells = columns.flatMap((x) => rows.map((y) => cellAt(board, x, y)))
  return cells.flatMap((cell) => (isWall(board, cell) ? [] : { type: 'stand', cell }))
}

export function venturesOpenTo(round: Round, snake: Snake): Venture[] {
  const parts = partsOf(round)
  const scorings = (thing: Thing): Venture[] => parts.map((part) => ({ type: 'score', thing, ...part }))
  const withFoods = sampleFoods(round, snake).flatMap((food): Venture[] =>
    isBall(round, food) ? scorings(food) : [{ type: 'eat', food }],
  )
  const withThings = sampleThings(round).flatMap((thing): Venture[] => {
    const { moves } = kindOf(round, thing)
    if (moves === 'pushed' || (moves === 'kicked' && round.program.hears.goal)) return scorings(thing)
    const { hit, action, bump } = round.program.hears
    return ([hit && 'meet', action && bump && 'strike'] as const).flatMap((type) => (type ? { type, thing } : []))
  })
  return [
    ...parts.map((part): Venture => ({ type: 'visit', ...part })),
    ...meetings(round, snake),
    ...withFoods,
    ...withThings,
    ...standpoints(round),
  ]
}

export function isThere(round: Round, snake: Snake, venture: Venture): boolean {
  return venture.type === 'visit' && (round.zones[venture.zone].mask[headOf(snake.body)] & venture.bits) !== 0
}

/** A cell inside the zone, or outside it for a snake that is there. If possible, a cell that is in no other zone. */
function cellAcrossEdge(round: Round, snake: Snake, venture: Venture & { type: 'visit' }): Cell {
  const { zones, board } = round
  const head = headOf(snake.body)
  const { mask } = zones[venture.zone]
  const candidates = isThere(round, snake, venture)
    ? board.terrain.keys()
    : cellsOfPart(zones[venture.zone], venture.bits)
  let fallback = head
  for (const cell of candidates) {
    if (isWall(board, cell) || ((mask[cell] ^ mask[head]) & venture.bits) === 0) continue
    if (zones.every((zone) => zone.mask === mask || zone.mask[cell] === 0)) return cell
    fallback = cell
  }
  return fallback
}

/** Makes a venture happen in a supposed round. A snake that is already in the zone of a visit leaves it instead. */
export function enact(round: Round, snake: Snake, venture: Venture): void {
  if ('other' in venture) return meet(round, snake, round.snakes[venture.other], venture.type)
  if (venture.type === 'visit') return moveHeadTo(round, snake, cellAcrossEdge(round, snake, venture))
  if (venture.type === 'stand') return moveHeadTo(round, snake, venture.cell)

  const thing = 'thing' in venture ? venture.thing : venture.food
  if (venture.type === 'meet') return notice(round, 'hit', snake, { thing, other: thing.placer })
  if (venture.type === 'strike') {
    return placedBy(round, snake, 'bump').forEach((shot) =>
      notice(round, 'bump', snake, { thing: shot, target: thing }),
    )
  }
  if (venture.type === 'score') {
    const spot = cellsOfPart(round.zones[venture.zone], venture.bits).find((cell) => isFree(round.board, cell))
    if (!isFood(thing) && spot !== undefined && !isLarge(kindOf(round, thing)))
      changeThing(round, thing, { cell: spot })
    const [other] = ownersOfAreas(round, round.zones[venture.zone], venture.bits, snake)
    return notice(round, 'goal', snake, { other, thing, zone: venture.zone })
  }
  if (round.foods.has(thing.cell)) removeThing(round, thing)
  if (isFood(thing)) eat(round, snake, thing)
}

function meet(round: Round, snake: Snake, other: Snake, type: Venture['type']): void {
  // Reaching the other snake takes a while, and by then a power can be passed again.
  for (const each of [snake, other]) each.powers = each.powers.map((held) => ({ ...held, passableAt: 0 }))
  if (type === 'touch') notice(round, 'touch', snake, { other: other.id })
  else if (type === 'suffer') notice(round, 'touch', other, { other: snake.id })
  else if (type === 'hit')
    placedBy(round, snake, 'hit').forEach((thing) => notice(round, 'hit', other, { thing, other: snake.id }))
  else if (type === 'trip')
    crashSnakes(round, [{ snake: other, crash: { cause: 'snake', cell: headOf(other.body) }, culprit: snake }])
  else if (other.body.length > SMALLEST_SIZE) {
    const value = (other.body.length - 1) >> 1
    for (let cut = 0; cut < value; cut++) dropTail(round, other)
    notice(round, 'bite', snake, { other: other.id, value })
  }
}
