import { DIRECTIONS, DOWN, LEFT, RIGHT, UP, type Direction } from '../../arena/direction'
import { columnOf, FAR, NO_CELL, rowOf, stepsBetween, type Cell, type Size } from '../../arena/grid'
import { drawFrom } from '../../chance'
import { NO_SNAKE, snakesOn } from '../state/board'
import { headOf } from '../state/body'
import { afford, COSTS } from '../state/effort'
import { notice } from '../state/happenings'
import type { Step, Thing } from '../state/pieces'
import { cellsGained } from '../state/room'
import { WILD, type Snake, type SnakeId } from '../state/snake'
import { holderOf } from '../state/standing'
import type { Round } from '../state/state'
import { covers, footprint, isFood, kindOf, overlaps } from '../state/things'
import { NORMAL_RATE, TICKS_PER_SECOND } from '../state/time'
import { changeThing } from './things'
import { ownersOfAreas } from './zones'

/** When a thing that steps now steps next. A food's time is rounded up to a tick, and any other thing keeps exact time. */
export function timeStep(round: Round, thing: Pick<Thing, 'rule' | 'value' | 'step'>): Pick<Step, 'nextAt' | 'lead'> {
  const { moveMs, table } = kindOf(round, thing)
  const wait = moveMs(round, undefined, thing.value) * TICKS_PER_SECOND - (thing.step?.lead ?? 0)
  const ticks = Math.ceil(wait / NORMAL_RATE)
  return { nextAt: round.tick + ticks, lead: table === 'food' ? 0 : ticks * NORMAL_RATE - wait }
}

/** The ways that lead from one cell toward another on the screen, the longer way first. */
export function waysToward(size: Size, from: Cell, to: Cell): Direction[] {
  const [across, down] = [columnOf(size, to) - columnOf(size, from), rowOf(size, to) - rowOf(size, from)]
  const ways: Direction[] = []
  if (across !== 0) ways.push(across > 0 ? RIGHT : LEFT)
  if (down !== 0) ways.push(down > 0 ? DOWN : UP)
  return Math.abs(down) > Math.abs(across) ? ways.reverse() : ways
}

/** One of the heads nearest to a cell; undefined if no snake is on the board. */
export function drawPrey({ board, snakes, chance }: Round, cell: Cell): Cell | undefined {
  let nearest: Cell[] = []
  let least = FAR
  for (const { alive, body } of snakes) {
    if (!alive) continue
    const steps = stepsBetween(board, cell, headOf(body))
    if (steps < least) nearest = [headOf(body)]
    else if (steps === least) nearest.push(headOf(body))
    least = Math.min(least, steps)
  }
  return nearest.length > 0 ? drawFrom(chance, nearest) : undefined
}

export function aimFrom(round: Round, cell: Cell): Direction {
  return waysToward(round.board, cell, drawPrey(round, cell) ?? cell).at(0) ?? drawFrom(round.chance, DIRECTIONS)
}

/** A thing belongs to the seat's snake that last sent it on its way, or else placed it. */
function senderOf(round: Round, id: SnakeId | undefined): Snake | undefined {
  return id === undefined ? undefined : holderOf(round, round.snakes[id])
}

/** Who a thing counts for once this snake has sent it on. A wild snake claims nothing. */
export function kickerAfter({ id, seat }: Snake, { step }: Thing): SnakeId | undefined {
  return seat === WILD ? step?.kicker : id
}

export function noteHit(round: Round, snake: Snake, thing: Thing, cell: Cell): void {
  if (!round.program.hears.hit || isFood(thing) || thing.touching?.includes(snake.id)) return
  if (!afford(round, COSTS.action)) return
  round.events.push({ tick: round.tick, type: 'hit', snake: snake.id, seat: snake.seat, thing, cell })
  notice(round, 'hit', snake, { other: thing.placer ?? NO_SNAKE, thing, cell })
}

function noteBump(round: Round, thing: Thing, target: Thing, cell: Cell): void {
  round.events.push({ tick: round.tick, type: 'bumped', thing, target, cell })
  notice(round, 'bump', senderOf(round, thing.step?.kicker ?? thing.placer), { thing, target, cell })
}

/** Tells the rules of all that a thing meets with its top left cell here, apart from what it was on at `before`. */
export function noteBumps(round: Round, thing: Thing, corner: Cell, before = NO_CELL): void {
  if (!round.program.hears.bump || corner === NO_CELL) return
  const kind = kindOf(round, thing)
  if (!afford(round, COSTS.cell * kind.width * kind.height + COSTS.overlap * round.things.size)) return
  const cells = footprint(round.board, kind, corner)
  const foods = cells.map((cell) => round.foods.get(cell)).filter((food) => food !== undefined)
  for (const layer of [foods, round.things.values()]) {
    for (const target of layer) {
      if (target.id === thing.id || !overlaps(round, kind, corner, target) || overlaps(round, kind, before, target))
        continue
      if (!afford(round, COSTS.thing)) return
      const cell = cells.find((each) => covers(round, target, each)) ?? corner
      noteBump(round, thing, target, cell)
      // Of two that are both under way, it must not matter which took the last step.
      if (target.step && target.step.nextAt < Infinity) noteBump(round, target, thing, cell)
    }
  }
}

/** Tells the rules what a thing has bounced off, and gives the snake if it was one. */
export function noteRebound(round: Round, thing: Thing, corner: Cell): Snake | undefined {
  noteBumps(round, thing, corner, thing.cell)
  if (isFood(thing)) return undefined
  const cells = cellsGained(round, thing, corner)
  const cell = cells.find((each) => snakesOn(round.board, each).length > 0)
  if (cell === undefined) return undefined
  const snake = round.snakes[round.board.snakeAt[cell]]
  noteHit(round, snake, thing, cell)
  return snake
}

function noteGoals(round: Round, from: Cell, thing: Thing): void {
  const kicker = senderOf(round, thing.step?.kicker)
  if (!kicker) return
  round.zones.forEach((zone, index) => {
    for (const other of ownersOfAreas(round, zone, zone.mask[thing.cell] & ~zone.mask[from], kicker)) {
      notice(round, 'goal', kicker, { other, thing, zone: index })
    }
  })
}

/** Moves a thing, tells the rules of its goals and bumps, and gives it as it is there. */
export function stepThing(round: Round, thing: Thing, cell: Cell, turn: Partial<Step>, timing = turn): Thing {
  const last = thing.step
  const step: Step = {
    from: thing.cell,
    at: round.tick,
    nextAt: timing.nextAt ?? last?.nextAt ?? Infinity,
    lead: timing.lead ?? last?.lead,
    heading: turn.heading ?? last?.heading ?? UP,
    rolls: turn.rolls ?? last?.rolls,
    kicker: turn.kicker ?? last?.kicker,
    leg: turn.leg ?? last?.leg,
  }
  const moved = changeThing(round, thing, { cell, step })
  noteGoals(round, thing.cell, moved)
  noteBumps(round, moved, cell, thing.cell)
  return moved
}
