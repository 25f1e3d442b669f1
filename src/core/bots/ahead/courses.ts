import type { Turn } from '../../arena/direction'
import { neighbour, stepsBetween, type Cell } from '../../arena/grid'
import { drawBetween, drawFrom, type Chance } from '../../chance'
import { bestBy, sumBy } from '../../collections'
import { wouldAct } from '../../engine/moves/action-ahead'
import { isWall } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import { headingOf, type Gear, type Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Work } from '../../work'
import { nearestOthers } from '../hard/ground'
import { USUAL_ERRAND } from '../insight/aims'
import { cellAfter, crashes } from '../steering'
import type { Appraisal, Goal } from './appraisal'
import { reflexTurn } from './reflex'
import type { Rehearsal, Step } from './rehearsal'
import type { Way } from './ways'

/** What a snake might do: these steps, then along the way to its end, and then its errands. */
export interface Course {
  steps: readonly Step[]
  way?: Way
  /** The gear in which it crosses shunned cells. */
  crossesIn?: Gear
}

/** A course that has been played out. Its steps are all those that were taken. */
export interface TriedCourse extends Course {
  worth: number
  /** The worth, without what is only in prospect. */
  gains: number
}

/** A step with no turn of its own takes the reflex's. */
type Intent = Partial<Step>
export type Draft = Omit<Course, 'steps'> & { steps: readonly Intent[] }

/** Of courses that are otherwise as good, the one with the least fuss is best. */
const FUSS = { turn: 1e-6, gear: 2e-3, act: 2e-4 }
/** Turbo lasts until the next meal, far beyond a course: what a shift down throws away, and what a charge must gain. */
const TURBO = { lost: 0.1, spent: 0.05 }
/** Effort for a look at what has been gained, and for each cell that is shared out at the end. */
const COSTS = { gains: 150, prospects: 400, cell: 0.7 }
/** Cells within which a course may head for somewhere with no errand, or for the path of another snake. */
const REACH = 8

export const bestOf = (tried: TriedCourse[]): TriedCourse | undefined => bestBy(tried, ({ worth }) => worth).at(0)

const nextGoal = (goals: Goal[], head: Cell): Goal | undefined =>
  bestBy(goals, ({ worth, way }) => worth / (way(head) + USUAL_ERRAND)).at(0)

/** A zone goes on paying, so it is never done; and only the rules can tell that something that moves was caught. */
function isDone({ dueAt, quarry, prey, way }: Goal, { touching, body }: Snake): boolean {
  if (prey) return prey.isTouched && touching.includes(prey.id)
  return dueAt === undefined && quarry === undefined && way(headOf(body)) === 0
}

function costOfShift(from: Gear, to: Gear): number {
  if (from === 'turbo') return to === 'turbo' ? 0 : TURBO.lost
  return to === 'turbo' ? TURBO.spent : to === 'normal' ? 0 : FUSS.gear
}

/** Plays a course out on a rehearsal, up to a tick. It yields after each step. */
export function* tryCourse(rehearsal: Rehearsal, appraisal: Appraisal, draft: Draft, until: number): Work<TriedCourse> {
  const { round, me } = rehearsal
  const { shunned } = appraisal
  const steps: Step[] = []
  const done: Goal[] = []
  let { way } = draft
  let goal: Goal | undefined
  let [gains, counted] = [0, 0]
  /** An errand that is done counts for at least what it promised, or a bot would hover beside it for ever. */
  function count(promised = 0): void {
    const all = appraisal.gainsIn(round)
    const gain = all - counted
    gains +=
      (promised > 0 && gain >= -promised / 2 ? Math.max(gain, promised) : gain) * appraisal.discountAt(round.tick)
    counted = all
    rehearsal.isEventful = false
    rehearsal.spent += COSTS.gains
  }

  while (!rehearsal.isOver && round.tick < until) {
    const head = headOf(me.body)
    if (way?.(head) === 0) way = undefined
    const left = appraisal.goalsIn(round, done)
    if (!goal || !left.includes(goal)) goal = nextGoal(left, head)
    const isLow = me.gear === 'stop' || me.gear === 'slow'
    const { turn: meant, acts, gear: shift } = draft.steps.at(steps.length) ?? {}
    // A turn that was meant gives way to the reflex once it has come to crash.
    const keeps = meant !== undefined && !crashes(round, me, meant)
    const turn = keeps ? meant : reflexTurn(round, me, way ?? goal?.way, shunned)
    const crosses = appraisal.mustCross && appraisal.outlook.aims.shunned?.[cellAfter(round, me, turn)]
    const gear = shift ?? (crosses ? draft.crossesIn : undefined) ?? (isLow ? 'normal' : undefined)
    const step = { turn, gear, acts: acts && wouldAct(round, me) }
    gains -= (turn ? FUSS.turn : 0) + (step.acts ? FUSS.act : 0)
    // A shift that cannot be done without costs nothing, or it would be put off for ever.
    if (gear && !crosses) gains -= costOfShift(me.gear, gear)
    steps.push(step)
    rehearsal.play(step, until)
    const reached = left.filter((each) => isDone(each, me))
    done.push(...reached)
    const promised = sumBy(reached, ({ worth }) => worth)
    if (promised > 0 || rehearsal.isEventful || (round.program.reacts && steps.length % 2 === 0)) count(promised)
    yield
  }
  count()
  rehearsal.spent += COSTS.prospects + COSTS.cell * Math.min(appraisal.sight, round.board.floorCount)
  return { steps, way: draft.way, crossesIn: draft.crossesIn, gains, worth: gains + appraisal.prospectsIn(round, done) }
}

/** Somewhere near that no errand names: in another snake's path, or anywhere. */
function spotNear(round: Round, me: Snake, chance: Chance): Cell {
  const { board } = round
  const other = nearestOthers(round, me).at(0)
  const isNear = other && stepsBetween(board, headOf(other.body), headOf(me.body)) <= 2 * REACH
  const from = isNear && drawBetween(chance, 0, 1) === 0 ? other : me
  let cell = headOf(from.body)
  for (const way of [headingOf(from), drawBetween(chance, 0, 3)]) {
    for (let left = drawBetween(chance, 0, REACH); left > 0 && !isWall(board, neighbour(board, cell, way)); left--)
      cell = neighbour(board, cell, way)
  }
  return cell
}

const run = (turn: Turn, length: number): Intent[] => [{ turn }, ...Array<Intent>(length).fill({ turn: 0 })]

/** A course that begins as this one does, and then does something else. With `gears`, that may be a shift. */
export function vary(
  course: Course,
  { round, me }: Rehearsal,
  appraisal: Appraisal,
  chance: Chance,
  gears: boolean,
): Draft {
  const { goals } = appraisal
  const { steps, way } = course
  const draw = (most: number): number => drawBetween(chance, 0, Math.max(0, most))
  const kept = steps.slice(0, Math.min(draw(steps.length - 1), draw(steps.length >> 1)))
  const side = (): Turn => drawFrom(chance, [-1, 0, 1])
  const changes: (() => Draft)[] = [
    () => ({ steps: [...kept, ...run(side(), draw(4))] }),
    () => ({ steps: [...kept, ...run(side(), draw(3)), ...run(side(), draw(6))] }),
    () => {
      const spot = spotNear(round, me, chance)
      return { steps: kept.slice(0, draw(1) * kept.length), way: (cell) => stepsBetween(round.board, cell, spot) }
    },
  ]
  if (goals.length > 1) changes.push(() => ({ steps: [], way: drawFrom(chance, goals).way }))
  if (round.program.hears.action) {
    const aimed = (): Draft => ({ steps: [...kept, { turn: side() }, { acts: true }], way })
    changes.push(aimed, aimed)
  }
  if (gears && me.turbo > 0 && me.gear !== 'turbo' && !appraisal.outlook.aims.charge)
    changes.push(() => ({ steps: steps.with(kept.length, { ...steps[kept.length], gear: 'turbo' }), way }))
  // Where the rules mind moving, habit knows when to stop, and must not find its time in Stop used up.
  if (gears && !round.program.hears.move) {
    const dawdling = (): Intent[] => Array(1 + draw(3)).fill({ gear: drawFrom(chance, ['stop', 'slow']) })
    changes.push(() => ({ steps: [...kept, ...dawdling()], way }))
  }
  return drawFrom(chance, changes)()
}
