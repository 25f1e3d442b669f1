import { stepsBetween } from '../../arena/grid'
import { createChance, drawBetween, MAX_SEED, type Chance } from '../../chance'
import { sumBy } from '../../collections'
import { wouldAct } from '../../engine/moves/action-ahead'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { atOnce } from '../../work'
import type { Mind } from '../mind'
import { safeTurns } from '../steering'
import { suppose } from '../suppose'
import { Appraisal } from './appraisal'
import { bestOf, tryCourse, vary, type Course, type Draft, type TriedCourse } from './courses'
import { duel, rivalWithin, type Answers } from './duel'
import { MindReader, motivesOf } from './guessing'
import { isInLine } from './reflex'
import { Rehearsal, type Step } from './rehearsal'

/** How much a skill thinks ahead. */
export interface Wits {
  /** What it may spend for each tick of play, in the engine's units of effort. It rests until it has paid its debts. */
  effort: number
  /** The most courses that it tries for one move, and how many moves it plays of each. */
  courses: number
  moves: number
  /** The cells that it shares out to judge room. */
  sight: number
  /** It takes a last look before one move in so many, for what has come up since it thought. */
  looksOneIn: number
  /** Where only food lies about, it searches every reply of a rival that is this many steps away or nearer. */
  duelSteps: number
}

/** What has been thought about the coming move. */
export interface Thoughts {
  appraisal?: Appraisal
  /** The first is what the errands alone would lead to. */
  tried: TriedCourse[]
  /** The rival that is near, and the answers to its moves. */
  rival?: Snake
  answers: Answers
}

/** A thought is spread over the ticks of a move, with about this much effort on each. */
const EFFORT_A_TICK = 4000
/** The moves of the last look, the steps within which something that moves calls for one, and its effort a tick. */
const GLANCE = { moves: 4, steps: 14, effort: 300 }
const WORTH_AIMING = 0.001
const WORTH_DRAWING = 0.01
/** A loss that is worth a change of mind at the last moment. */
const ALARM = 0.03
/** The effort for setting a thought up. */
const APPRAISING = 1500

/** Deeper in debt than this, a bot takes no last look, so that no file can make thinking slow. */
const GLANCE_DEBT = { safety: 60_000, aiming: 20_000 }
/** In ticks: the longest wait for something to go off, and the time that is watched after it. */
const FUSE = { longest: 400, after: 36 }
/** In moves. */
const FOR_A_WHILE = 100

const noThoughts = (): Thoughts => ({ tried: [], answers: new Map() })

/** Where only food lies about, playing forward shows nothing that habit and a duel do not know. */
const isLively = ({ program, things, nextFoodMove }: Round): boolean =>
  program.reacts || nextFoodMove < Infinity || things.size > 0

/** Whether harm may come of the next moves, other than from what stands in the way. */
function isUneasy({ board, things, rules }: Round, snake: Snake): boolean {
  for (const { cell, step, expiresAt } of things.values()) {
    const isRestless = (step?.nextAt ?? expiresAt) < Infinity
    if (isRestless && stepsBetween(board, cell, headOf(snake.body)) <= GLANCE.steps) return true
  }
  return !!rules.on?.some(({ crash, place, event }) => (crash && event !== 'hit') || (place && event === 'clock'))
}

/** Ticks until what the action would place now has gone off, if it lies still and does so soon. */
function fuseOf(start: Rehearsal): number {
  if (!wouldAct(start.round, start.me)) return 0
  const trial = start.branch()
  trial.play({ turn: 0, acts: true }, start.round.tick + 1)
  const placed = [...trial.round.things.values(), ...trial.round.foods.values()].filter(
    ({ id }) => id > start.round.lastId,
  )
  const fuses = placed.map(({ step, expiresAt }) =>
    (step?.nextAt ?? Infinity) < Infinity ? 0 : expiresAt - start.round.tick + FUSE.after,
  )
  return Math.max(0, ...fuses.filter((ticks) => ticks <= FUSE.longest))
}

/** Plays the real rules forward on copies for one snake, a little on each tick. */
export class Thinker {
  private credit = 0
  /** Last looks have a purse of their own, so that a busy board does not crowd out all thought. */
  private glanceCredit = 0
  /** Yields the effort of each part of a thought. */
  private thinking: Generator<number, void> | undefined
  private thoughts = noThoughts()
  private readonly reader: MindReader | undefined
  /** Changes whenever a snake has moved. */
  private heads = 0

  constructor(
    private readonly wits: Wits,
    private readonly chance: Chance,
    private readonly mind: Mind,
  ) {
    this.reader = mind.isKeen ? new MindReader(chance) : undefined
  }

  /** Call it on every tick between two moves. `course` is the one that is being followed. */
  think(round: Round, snake: Snake, course: Course | undefined): void {
    this.credit = Math.min(0, this.credit + this.wits.effort)
    this.glanceCredit = Math.min(0, this.glanceCredit + this.wits.effort + GLANCE.effort)
    // Where there is an action, a rival's errands tell less than what it has in line.
    if (isLively(round) && !round.program.hears.action) this.reader?.watch(round, snake)
    if (snake.blockedTicks > 0 || snake.reversing) return
    if (this.credit === 0) this.thinking ??= this.ponder(round, snake, course, this.thoughts)
    for (const until = this.credit - EFFORT_A_TICK; this.thinking && this.credit > until;) {
      const { done, value } = this.thinking.next()
      if (done) return
      this.credit -= value
    }
  }

  /** Ends the thought, however far it has come. */
  conclude(): Thoughts {
    const { thoughts } = this
    if (this.thinking) this.thoughts = noThoughts()
    this.thinking = undefined
    return thoughts
  }

  /** These steps; unless they now lead to harm that others would not, or the action would now gain more. */
  afterGlance(round: Round, snake: Snake, steps: readonly Step[]): readonly Step[] {
    const { wits, chance } = this
    if (this.glanceCredit < -GLANCE_DEBT.safety || drawBetween(chance, 1, wits.looksOneIn) > 1) return steps
    const mayAim = this.glanceCredit > -GLANCE_DEBT.aiming && !steps[0].acts && wouldAct(round, snake)
    const sights = mayAim ? safeTurns(round, snake).filter((turn) => isInLine(round, snake, turn)) : []
    if (sights.length === 0 && !isUneasy(round, snake)) return steps
    const glance = this.glanceAt(round, snake)
    const meant = glance(steps)
    if (meant.gains > -ALARM) {
      const aimed = sights.map((turn) => glance(turn === 0 ? [{ turn, acts: true }] : [{ turn }, { acts: true }]))
      const best = bestOf(aimed.filter(({ gains }) => gains > meant.gains + WORTH_AIMING))
      return best && best.worth > meant.worth - ALARM ? best.steps : steps
    }
    const swerves = safeTurns(round, snake).map((turn) => glance([{ turn }, { turn: 0 }]))
    const gears = round.rules.snakes.gears ? (['slow', 'stop'] as const) : []
    const best = bestOf([...swerves, ...gears.map((gear) => glance(Array(GLANCE.moves).fill({ gear })))])
    return best && best.worth > meant.worth + ALARM ? best.steps : steps
  }

  /** Whether the action would gain if it were taken now, between two moves. Only a keen bot is that quick. */
  mayDraw(round: Round, snake: Snake): boolean {
    const before = this.heads
    if (!this.mind.isKeen || !round.program.hears.action) return false
    this.heads = sumBy(round.snakes, ({ body }) => headOf(body))
    if (this.heads === before || this.glanceCredit < -GLANCE_DEBT.aiming || snake.blockedTicks > 0) return false
    if (!isInLine(round, snake, 0) || !wouldAct(round, snake)) return false
    const glance = this.glanceAt(round, snake)
    return glance([{ turn: 0, acts: true }]).gains > glance([{ turn: 0 }]).gains + WORTH_DRAWING
  }

  /** Gives a way to play a few moves forward at once. */
  private glanceAt(round: Round, snake: Snake): (steps: Draft['steps']) => TriedCourse {
    const appraisal = this.appraise(round, snake)
    const start = this.rehearse(round, snake, appraisal, this.wits.moves)
    const until = round.tick + Math.ceil((GLANCE.moves - 0.5) * appraisal.period)
    return (steps) => {
      const rehearsal = start.branch()
      const tried = atOnce(tryCourse(rehearsal, appraisal, { steps }, until))
      this.glanceCredit -= rehearsal.spent
      return tried
    }
  }

  private appraise(round: Round, snake: Snake): Appraisal {
    const before = suppose(round, this.chance)
    return new Appraisal(before, before.snakes[snake.id], this.mind.outlook(round, snake), this.wits.sight)
  }

  /** Snakes that are too far off to matter in so many moves stand still, which spares most of the effort. */
  private rehearse(round: Round, snake: Snake, { outlook }: Appraisal, moves: number): Rehearsal {
    const copy = suppose(round, createChance(drawBetween(this.chance, 0, MAX_SEED)))
    const others = round.snakes.filter((other) => other.alive && other.id !== snake.id)
    const usual = motivesOf(round, outlook.aims)
    const motives = this.reader?.corrected(copy, snake, usual) ?? usual
    const reach = (wouldAct(round, snake) ? 3 : 1.5) * moves
    const far = others.filter(({ body }) => stepsBetween(round.board, headOf(body), headOf(snake.body)) > reach)
    for (const { id } of far) copy.snakes[id].progress = -FOR_A_WHILE * copy.snakes[id].stride
    return new Rehearsal(copy, snake.id, { motives, shoot: this.mind.isKeen })
  }

  private *ponder(round: Round, snake: Snake, course: Course | undefined, thoughts: Thoughts): Generator<number, void> {
    const { wits, chance } = this
    if (!isLively(round)) {
      thoughts.rival = rivalWithin(round, snake, wits.duelSteps)
      if (thoughts.rival) yield* duel(round, snake, thoughts.rival, this.mind.aims(round, snake), thoughts.answers)
      return
    }
    const appraisal = (thoughts.appraisal = this.appraise(round, snake))
    const start = this.rehearse(round, snake, appraisal, wits.moves)
    start.playUntilDue(round.tick + (snake.gear === 'stop' ? 0 : 4 * Math.ceil(appraisal.period)))
    yield APPRAISING + start.spent
    if (start.isOver) return
    const ticks = Math.max(Math.ceil((wits.moves - 0.5) * appraisal.period), fuseOf(start))
    const until = start.round.tick + ticks
    const { tried } = thoughts
    function* attempt(draft: Draft): Generator<number, void> {
      const rehearsal = start.branch()
      const work = tryCourse(rehearsal, appraisal, draft, until)
      for (let paid = 0; ; paid = rehearsal.spent) {
        const { done, value } = work.next()
        if (done) tried.push(value)
        yield rehearsal.spent - paid
        if (done) return
      }
    }

    yield* attempt({ steps: [] })
    if (course) yield* attempt(course)
    if (appraisal.mustCross && round.rules.snakes.gears)
      for (const crossesIn of ['slow', 'turbo'] as const) yield* attempt({ steps: [], crossesIn })
    const { steps, way } = bestOf(tried)!
    if (wouldAct(start.round, start.me) && !steps[0].acts) yield* attempt({ steps: [{ ...steps[0], acts: true }], way })
    const others = safeTurns(start.round, start.me).filter((turn) => turn !== tried[0].steps[0].turn)
    for (const turn of wits.duelSteps > 0 ? others : []) yield* attempt({ steps: [{ turn }] })
    // In a game of touches alone, a shift pays only against a rival that does just the likely. Habit shifts better.
    const gears = round.rules.snakes.gears && !(wits.duelSteps > 0 && round.program.hears.touch)
    while (tried.length < wits.courses) yield* attempt(vary(bestOf(tried)!, start, appraisal, chance, gears))
  }
}
