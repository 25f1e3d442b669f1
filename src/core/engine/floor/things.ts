import { BONES, FLOOR, RING, ringOf, type Cell } from '../../arena/grid'
import { MAX_SEATS, type Seat } from '../../seats'
import { LAID_EGG, NO_FOOD, NO_SNAKE } from '../state/board'
import { afford, COSTS } from '../state/effort'
import { notice } from '../state/happenings'
import type { Food, Thing } from '../state/pieces'
import type { Snake } from '../state/snake'
import type { Round } from '../state/state'
import { footprint, isFood, isLarge, kindOf, middleCell, thingWith } from '../state/things'

/** The four seats, and anyone. */
export const OWNERS = MAX_SEATS + 1

export function countOf(round: Round, rule: number, owner: Seat): number {
  return round.counts[rule * OWNERS + owner]
}

/** The cells of such a thing on this corner, if it has more than one. */
function cellsAt(round: Round, thing: Pick<Thing, 'rule'>, corner: Cell): Cell[] | undefined {
  const kind = kindOf(round, thing)
  return isLarge(kind) ? footprint(round.board, kind, corner) : undefined
}

function mark(round: Round, thing: Thing, sign: 1 | -1): void {
  const { thingsAt } = round.board
  const marks = sign * kindOf(round, thing).marks
  if (thing.cells) for (const cell of thing.cells) thingsAt[cell] += marks
  else thingsAt[thing.cell] += marks
}

/** Whether a thing has to be looked at on every tick. A large one always is, which spares a search of its cells here. */
export function mayMeet({ board }: Round, { cell, cells, isNew, isLeaving, touching }: Thing): boolean {
  return isNew || isLeaving || !!cells || !!touching?.length || board.snakeAt[cell] !== NO_SNAKE
}

function setDown(round: Round, thing: Thing): void {
  const nextAt = thing.step?.nextAt ?? Infinity
  round.nextExpiry = Math.min(round.nextExpiry, thing.expiresAt)
  if (isFood(thing)) {
    round.foods.set(thing.cell, thing)
    round.board.foodAt[thing.cell] = thing.owner
    round.nextFoodMove = Math.min(round.nextFoodMove, nextAt)
  } else {
    round.things.set(thing.id, thing)
    round.board.hasMeetings ||= mayMeet(round, thing)
    round.nextThingMove = Math.min(round.nextThingMove, nextAt)
  }
}

function liftFood(round: Round, { cell }: Food): void {
  round.foods.delete(cell)
  round.board.foodAt[cell] = NO_FOOD
}

export function addThing(round: Round, made: Omit<Thing, 'id'>): void {
  const { tick, events } = round
  const thing = thingWith(made, { id: ++round.lastId, cells: cellsAt(round, made, made.cell) })
  setDown(round, thing)
  if (thing.rule !== undefined) round.counts[thing.rule * OWNERS + thing.owner]++
  if (isFood(thing)) return void events.push({ tick, type: 'food-appeared', food: thing })
  mark(round, thing, 1)
  if (tick > 0) events.push({ tick, type: 'thing-appeared', thing })
}

/** An eaten food is removed with no `fate`, since eating has an event of its own. */
export function removeThing(round: Round, thing: Thing, fate?: 'expired' | 'removed'): void {
  const { tick, events } = round
  if (thing.rule !== undefined) round.counts[thing.rule * OWNERS + thing.owner]--
  if (isFood(thing)) {
    liftFood(round, thing)
    if (fate) events.push({ tick, type: `food-${fate}`, food: thing })
  } else {
    round.things.delete(thing.id)
    mark(round, thing, -1)
    if (fate) events.push({ tick, type: `thing-${fate}`, thing })
  }
  if (fate === 'expired')
    notice(round, 'expire', undefined, { thing, other: thing.placer, cell: middleCell(round, thing) })
}

/** Replaces a thing that is on the board, and gives it as it now is. */
export function changeThing(round: Round, thing: Thing, changes: Partial<Thing>): Thing {
  const { cell } = changes
  const changed = thingWith(
    thing,
    thing.cells && cell !== undefined ? { ...changes, cells: cellsAt(round, thing, cell) } : changes,
  )
  if (isFood(thing)) liftFood(round, thing)
  else if (changed.cell !== thing.cell) {
    mark(round, thing, -1)
    mark(round, changed, 1)
  }
  setDown(round, changed)
  return changed
}

/** A thing without health takes no notice. `by` is the snake whose rule did it. */
export function setHealth(round: Round, thing: Thing, wanted: number, by: Snake | undefined): void {
  const { tick, events } = round
  const { health: before, fullHealth = 0 } = thing
  if (before === undefined) return
  const health = Math.max(0, wanted)
  const changed = changeThing(round, thing, { health, fullHealth: Math.max(fullHealth, health) })
  if (health < before) events.push({ tick, type: 'thing-hurt', thing: changed, amount: before - health })
  if (health > 0) return
  removeThing(round, changed)
  events.push({ tick, type: 'thing-destroyed', thing: changed })
  notice(round, 'destroyed', by, { thing: changed, cell: middleCell(round, thing) })
}

export function expireThings(round: Round): void {
  if (round.tick < round.nextExpiry) return
  round.effort -= round.foods.size * COSTS.glance
  round.nextExpiry = Infinity
  for (const layer of [round.foods, round.things]) {
    for (const thing of layer.values()) {
      if (thing.expiresAt <= round.tick && afford(round, COSTS.thing)) removeThing(round, thing, 'expired')
      else round.nextExpiry = Math.min(round.nextExpiry, thing.expiresAt)
    }
  }
}

export function removeEgg(round: Round, cell: Cell): void {
  round.eggs = round.eggs.filter((egg) => egg.cell !== cell)
  round.board.foodAt[cell] = NO_FOOD
}

/** Turns a cell to wall, and removes the food or egg under it. Other things go at the end of the tick. */
export function buildWall(round: Round, cell: Cell, terrain: number): void {
  const { board } = round
  const food = round.foods.get(cell)
  if (food) removeThing(round, food, 'removed')
  if (board.foodAt[cell] === LAID_EGG) removeEgg(round, cell)
  if (board.terrain[cell] === FLOOR) board.floorCount--
  board.terrain[cell] = terrain
  round.hasNewWalls = true
  if (terrain === RING || terrain === BONES) round.reachIsStale = true
}

/** Turns a door or a placed wall back to floor, unless the rings have passed it meanwhile. */
export function razeWall({ board, closedRings }: Round, cell: Cell): void {
  const isClosed = ringOf(board, cell) < closedRings
  board.terrain[cell] = isClosed ? RING : FLOOR
  if (!isClosed) board.floorCount++
}
