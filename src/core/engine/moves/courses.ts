import { DIRECTIONS, opposite, turned, type Direction } from '../../arena/direction'
import { beside, FAR, NO_CELL, stepsBetween, type Cell } from '../../arena/grid'
import { drawFrom } from '../../chance'
import { bestBy } from '../../collections'
import type { Motion } from '../../rules/vocabulary'
import { drawPrey, kickerAfter, noteRebound, waysToward } from '../floor/thing-steps'
import { ANYONE, snakesOn } from '../state/board'
import { headOf } from '../state/body'
import type { Step, Thing } from '../state/pieces'
import { cellToward, hasRoom } from '../state/room'
import type { Snake, SnakeId } from '../state/snake'
import type { Round } from '../state/state'
import { isFood, kindOf, middleOf } from '../state/things'

/** Steps within which a fleeing thing minds a head. */
const ALARM_STEPS = 7
/** A wanderer goes straight on so many times as often as it turns either way. */
const STEADINESS = 4

/** A thing's next cell, and what changes in its step. */
export type Course = { cell: Cell } & Partial<Step>

/** Gives a thing's next step, or none if it stays where it is. */
type Steer = (round: Round, thing: Thing, step: Step) => Course | undefined

/** The snake whose head is on this cell, if this is a food that it may eat. */
export function mouthAt(round: Round, cell: Cell, thing: Thing): Snake | undefined {
  if (!isFood(thing)) return undefined
  return snakesOn(round.board, cell)
    .map((id) => round.snakes[id])
    .find(({ body, seat }) => headOf(body) === cell && (thing.owner === ANYONE || thing.owner === seat))
}

function stepsToHead(round: Round, thing: Thing, corner: Cell): number {
  const { board, snakes } = round
  const cell = middleOf(board, kindOf(round, thing), corner)
  let steps = FAR
  for (const { alive, body } of snakes) if (alive) steps = Math.min(steps, stepsBetween(board, cell, headOf(body)))
  return steps
}

const courseToward = (round: Round, thing: Thing, heading: Direction): Course => ({
  cell: cellToward(round, thing, heading),
  heading,
})

const coursesOf = (round: Round, thing: Thing): Course[] => DIRECTIONS.map((way) => courseToward(round, thing, way))

const openCourses = (round: Round, thing: Thing): Course[] =>
  coursesOf(round, thing).filter(({ cell }) => hasRoom(round, thing, cell))

const drawCourse = ({ chance }: Round, courses: Course[]): Course | undefined =>
  courses.length > 0 ? drawFrom(chance, courses) : undefined

const wander: Steer = (round, thing, { heading }) => {
  const lots: Course[] = []
  for (const way of DIRECTIONS) {
    const course = courseToward(round, thing, way)
    if (!hasRoom(round, thing, course.cell)) continue
    for (let count = way === heading ? STEADINESS : 1; count > 0; count--) lots.push(course)
  }
  return drawCourse(round, lots)
}

const flee: Steer = (round, thing, step) => {
  const stepsAway = ({ cell }: Course): number => stepsToHead(round, thing, cell)
  if (stepsAway(thing) > ALARM_STEPS) return wander(round, thing, step)
  return drawCourse(round, bestBy(openCourses(round, thing), stepsAway))
}

/** Unless it is a food, a chaser turns back only at a dead end, which takes it round the corners of a maze. */
const chase: Steer = (round, thing, { heading, from }) => {
  const open = coursesOf(round, thing).filter(({ cell }) => hasRoom(round, thing, cell) || mouthAt(round, cell, thing))
  const keepsOn = !isFood(thing) && from !== thing.cell && open.length > 1
  const courses = keepsOn ? open.filter((course) => course.heading !== opposite(heading)) : open
  return drawCourse(
    round,
    bestBy(courses, ({ cell }) => -stepsToHead(round, thing, cell)),
  )
}

/** Where a step on the diagonal ends, or the cell at its side that is in the way. */
function diagonal(round: Round, thing: Thing, way: Direction): { cell: Cell; isOpen: boolean } {
  const { board } = round
  const sides = [way, turned(way, 1)].map((each) => beside(board, thing.cell, each))
  const shut = sides.find((cell) => !hasRoom(round, thing, cell))
  const cell = shut ?? beside(board, sides[0], turned(way, 1))
  return { cell, isOpen: shut === undefined && hasRoom(round, thing, cell) }
}

/** Flies on the diagonal, and bounces off whatever it meets. */
const bounce: Steer = (round, thing, { heading }) => {
  let kicker: SnakeId | undefined
  const met: Cell[] = []
  for (const turn of [0, 1, 3, 2]) {
    const way = turned(heading, turn)
    const { cell, isOpen } = diagonal(round, thing, way)
    if (isOpen) return drawCourse(round, [{ cell, heading: way, kicker }])
    const paddle = !met.includes(cell) && noteRebound(round, thing, cell)
    met.push(cell)
    if (paddle) kicker = kickerAfter(paddle, thing)
  }
  return undefined
}

const hunt: Steer = (round, thing) => {
  const { board } = round
  const kind = kindOf(round, thing)
  const middle = middleOf(board, kind, thing.cell)
  const prey = drawPrey(round, middle)
  if (prey === undefined) return undefined
  const steps = stepsBetween(board, middle, prey)
  const closer: Course[] = []
  for (const heading of DIRECTIONS) {
    const cell = beside(board, thing.cell, heading)
    const isCloser = cell !== NO_CELL && stepsBetween(board, middleOf(board, kind, cell), prey) < steps
    if (isCloser && hasRoom(round, thing, cell)) closer.push({ cell, heading })
  }
  return drawCourse(round, closer)
}

/** Walks toward the next point of its route. It gives up a point that it cannot get nearer to. */
const patrol: Steer = (round, thing, { leg: last = 0 }) => {
  const route = kindOf(round, thing).routeOn(round.board)
  if (route.length === 0) return undefined
  const leg = route[last] === thing.cell ? (last + 1) % route.length : last
  const course = waysToward(round.board, thing.cell, route[leg])
    .map((heading) => ({ cell: beside(round.board, thing.cell, heading), heading, leg }))
    .find(({ cell }) => hasRoom(round, thing, cell))
  return course ?? { cell: thing.cell, leg: (leg + 1) % route.length }
}

const straight: Steer = (round, thing, { heading }) => {
  const course = courseToward(round, thing, heading)
  return hasRoom(round, thing, course.cell) ? course : undefined
}

/** How each thing that moves by itself chooses its way. */
export const STEERING: Record<Exclude<Motion, 'kicked' | 'pushed'>, Steer> = {
  wander,
  flee,
  chase,
  bounce,
  hunt,
  patrol,
  straight,
}
