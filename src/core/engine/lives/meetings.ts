import { stepsBetween, type Cell } from '../../arena/grid'
import { fitsOn } from '../floor/making'
import { SAFE_STEPS } from '../floor/thing-places'
import { noteBumps, noteHit } from '../floor/thing-steps'
import { changeThing, mayMeet, removeThing } from '../floor/things'
import { isSolid, NO_SNAKE } from '../state/board'
import { headOf } from '../state/body'
import { COSTS } from '../state/effort'
import type { Thing } from '../state/pieces'
import type { Snake, SnakeId } from '../state/snake'
import type { Round } from '../state/state'
import { cellsOfThing, covers, kindOf, thingsOn } from '../state/things'
import { crashSnakes, type Casualty } from './crash'

// What comes of a thing and a snake being on one cell.

const spares = ({ isLeaving, placer }: Thing, { id }: Snake): boolean => !!isLeaving && placer === id

/** A shot is leaving until it is well away, so that a snake in Turbo does not run into its own. */
function isStillLeaving(round: Round, thing: Thing, touching: readonly SnakeId[]): boolean {
  if (!thing.isLeaving || thing.placer === undefined) return false
  const steps = stepsBetween(round.board, thing.cell, headOf(round.snakes[thing.placer].body))
  return touching.includes(thing.placer) || (kindOf(round, thing).moves === 'straight' && steps <= SAFE_STEPS)
}

/** Tells the rules of each snake that a thing was not touching before, and gives all that it touches. */
function touch(round: Round, thing: Thing): readonly SnakeId[] {
  const { board } = round
  const touching: SnakeId[] = []
  const meet = (id: SnakeId, cell: Cell): void => {
    if (touching.includes(id)) return
    touching.push(id)
    if (!spares(thing, round.snakes[id])) noteHit(round, round.snakes[id], thing, cell)
  }
  const cells = cellsOfThing(round, thing)
  if (round.program.meets) round.effort -= cells.length * COSTS.glance
  for (const cell of cells) {
    if (board.snakeAt[cell] === NO_SNAKE) continue
    meet(board.snakeAt[cell], cell)
    if (board.stacked.size > 0) board.stacked.get(cell)?.forEach((id) => meet(id, cell))
  }
  const isLeaving = isStillLeaving(round, thing, touching)
  const { touching: before = [] } = thing
  const isSame = touching.length === before.length && touching.every((id) => before.includes(id))
  if (!isSame || isLeaving !== !!thing.isLeaving) changeThing(round, thing, { touching, isLeaving })
  return touching
}

function casualtyOf(round: Round, snake: Snake, thing: Thing, cell: Cell): Casualty {
  const cause = kindOf(round, thing).table === 'monster' ? 'monster' : 'thing'
  const culprit = thing.placer === undefined ? undefined : round.snakes[thing.placer]
  return { snake, culprit, crash: { cause, cell, ...(culprit && { by: culprit.seat }) } }
}

/** The crash of a head that has just come onto a deadly cell, unless all that is there spares it. */
export function crashesOnThings(round: Round, snake: Snake): Casualty[] {
  const cell = headOf(snake.body)
  const thing = thingsOn(round, cell).find((each) => kindOf(round, each).meets === 'crash' && !spares(each, snake))
  if (!thing) return []
  touch(round, thing)
  return [casualtyOf(round, snake, thing, cell)]
}

/** A thing has just come to its cells. It crashes the heads there if it is deadly, and a hunter treads on the bodies. */
export function arrive(round: Round, thing: Thing): void {
  const { meets, moves } = kindOf(round, thing)
  for (const id of touch(round, thing)) {
    const snake = round.snakes[id]
    const head = headOf(snake.body)
    if (meets !== 'crash' || spares(thing, snake)) continue
    if (covers(round, thing, head)) crashSnakes(round, [casualtyOf(round, snake, thing, head)])
    else if (moves === 'hunt') {
      snake.contacts++
      round.events.push({ tick: round.tick, type: 'monster-contact', snake: id, seat: snake.seat, cell: thing.cell })
    }
  }
}

function liesOnSnake(round: Round, { cell, cells }: Thing): boolean {
  const { snakeAt } = round.board
  if (!cells) return snakeAt[cell] !== NO_SNAKE
  round.effort -= cells.length
  for (const each of cells) if (snakeAt[each] !== NO_SNAKE) return true
  return false
}

function greet(round: Round, thing: Thing): void {
  noteBumps(round, thing, thing.cell)
  // A shot that a snake fires straight into something solid is spent, as it would be from further off.
  const isShot = thing.isLeaving && kindOf(round, thing).moves === 'straight'
  const isSpent = isShot && cellsOfThing(round, thing).some((cell) => isSolid(round.board, cell))
  arrive(round, changeThing(round, thing, { isNew: false, expiresAt: isSpent ? round.tick + 1 : undefined }))
}

/** Finds the things that snakes have come onto, or have left. A thing that an action has just placed arrives. */
export function meetThings(round: Round): void {
  if (!round.program.meets || !round.board.hasMeetings) return
  round.board.hasMeetings = false
  for (const thing of round.things.values()) {
    if (!mayMeet(round, thing)) continue
    round.board.hasMeetings = true
    if (thing.isNew) greet(round, thing)
    else if (thing.isLeaving || thing.touching?.length || liesOnSnake(round, thing)) touch(round, thing)
  }
}

/** At the end of a tick, new things meet what they appeared on, and those under a new wall go, unless they hunt. */
export function settleThings(round: Round): void {
  if (!round.program.meets) return
  if (round.board.hasMeetings) for (const thing of round.things.values()) if (thing.isNew) greet(round, thing)
  if (!round.hasNewWalls) return
  round.hasNewWalls = false
  for (const thing of round.things.values()) {
    const kind = kindOf(round, thing)
    if (kind.moves !== 'hunt' && !fitsOn(round, kind, thing.cell)) removeThing(round, thing, 'removed')
  }
}
