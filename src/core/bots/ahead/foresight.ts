import type { Turn } from '../../arena/direction'
import { NO_CELL } from '../../arena/grid'
import type { Chance } from '../../chance'
import { wouldAct } from '../../engine/moves/action-ahead'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import { isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import type { Bot, CreateBot, CreateHabit, Give } from '../bot'
import { gainsByCrashing, giveUp, winsByCrashing } from '../hard/finish'
import { ticksToMove } from '../hard/forecast'
import { createMind, type Mind } from '../mind'
import { roomiestTurns } from '../normal'
import { mustThink, safeTurns, steer } from '../steering'
import { bestOf, type Course, type TriedCourse } from './courses'
import { BLUNDER } from './duel'
import { perform, WAIT_TICKS, type Step } from './rehearsal'
import { Thinker, type Thoughts, type Wits } from './thinker'

/** A course overrules habit if it is better by this share of the best errand, or of USUAL_WORTH where there is none. */
const MARGIN = 0.1
const USUAL_WORTH = 0.01
/** The share of the margin that a course needs once one is being followed, so that a bot does not dither. */
const STEADFAST = 0.25

const isPlain = ({ gear, acts }: Step): boolean => !acts && (gear === undefined || gear === 'normal')

/** The turns that a search of a near rival's replies has found no blunder, or else all that do not crash. */
function soundTurns(round: Round, snake: Snake, { rival, answers }: Thoughts): Turn[] {
  const worths = answers.get(rival ? headOf(round.snakes[rival.id].body) : NO_CELL)
  const turns = safeTurns(round, snake)
  if (!worths) return turns
  const ranked = turns.sort((a, b) => worths.get(b)! - worths.get(a)!)
  return ranked.filter((turn) => worths.get(turn)! >= worths.get(ranked[0])! - BLUNDER)
}

/** Steers by habit, except where thinking ahead has found something better. */
class Foresight {
  /** The rest of the course that is being followed. */
  private course: Course | undefined
  private waitsUntil = 0

  constructor(
    private readonly thinker: Thinker,
    private readonly mind: Mind,
    private readonly habit: Bot,
  ) {}

  steer(round: Round, snake: Snake, give: Give): void {
    const isWaiting = round.tick < this.waitsUntil
    if (!isWaiting && mustThink(round, snake)) return this.decide(round, snake, this.thinker.conclude(), give)
    this.thinker.think(round, snake, this.course)
    if (!isWaiting && this.thinker.mayDraw(round, snake)) give('up')
    if (isWaiting) this.mind.ponder(round, snake)
    else this.habit(round, snake, give)
  }

  private decide(round: Round, snake: Snake, thoughts: Thoughts, give: Give): void {
    const { tried, appraisal } = thoughts
    const sound = soundTurns(round, snake, thoughts)
    const isOpen = ({ steps: [first] }: Course): boolean => first?.gear === 'stop' || sound.includes(first?.turn)
    const trust = appraisal?.mustCross ? 0 : this.course ? STEADFAST : 1
    const margin = MARGIN * (appraisal?.goals.at(0)?.worth || USUAL_WORTH) * trust
    const outdoes = (course: TriedCourse | undefined, usual = tried[0]): course is TriedCourse =>
      course !== undefined && course.worth > usual.worth + margin
    const [best, plain] = [bestOf(tried.filter(isOpen)), tried.filter((each) => isOpen(each) && isPlain(each.steps[0]))]

    // Until the plain course and the one in hand have both been tried again, there is nothing to change its mind.
    // Nor is there once it has turned to aim.
    const holds = this.course?.steps[0].acts || (this.course && tried.length < 2 && !this.isInChase(round, snake))
    const kept = holds && this.course && isOpen(this.course) ? this.course : undefined
    const hasRoom = kept && roomiestTurns(round, snake, snake.body.length).includes(kept.steps[0].turn)
    const special = hasRoom ? kept : best && !isPlain(best.steps[0]) && outdoes(best, bestOf(plain)) ? best : undefined
    this.course = undefined
    if (special && snake.blockedTicks === 0 && !this.isPunished(round, snake, special.steps[0])) {
      this.mind.ponder(round, snake)
      return this.follow(round, snake, special, give)
    }

    const proposed = this.propose(round, snake, give)
    if (snake.gear === 'stop' || snake.reversing || snake.blockedTicks > 0 || !mustThink(round, snake))
      return proposed === 0 ? undefined : steer(snake, proposed, give)
    const turn = sound.includes(proposed) ? proposed : (sound.at(0) ?? proposed)
    const [better, same] = [bestOf(plain), bestOf(plain.filter(({ steps }) => steps[0].turn === turn))]
    if (outdoes(better, same)) this.follow(round, snake, better, give)
    else if (outdoes(same)) this.follow(round, snake, same, give)
    else this.follow(round, snake, { steps: [{ turn }] }, give)
  }

  /** A course goes stale at once where it hangs on what another snake does. */
  private isInChase(round: Round, snake: Snake): boolean {
    const { threats, errands } = this.mind.aims(round, snake)
    return threats.length > 0 || !!errands.at(0)?.prey?.isTouched
  }

  private isPunished(round: Round, snake: Snake, { gear }: Step): boolean {
    const { mind } = this
    return (
      round.program.hears.move &&
      gear !== 'stop' &&
      gear !== 'slow' &&
      mind.mustHalt(round, snake, mind.aims(round, snake))
    )
  }

  /** Habit shifts gear as it likes, but its turn is only a proposal. */
  private propose(round: Round, snake: Snake, give: Give): Turn {
    let turn: Turn = 0
    this.habit(round, snake, (command) => {
      if (command === 'left' || command === 'right') turn = command === 'left' ? -1 : 1
      else give(command)
    })
    return turn
  }

  private follow(round: Round, snake: Snake, course: Course, give: Give): void {
    const [{ turn, gear, acts }, ...steps] = this.thinker.afterGlance(round, snake, course.steps)
    const keepsGear = (gear === 'normal' && snake.gear === 'turbo') || (gear === 'turbo' && wouldAct(round, snake))
    perform(snake, { turn, gear: keepsGear ? undefined : gear, acts: acts && wouldAct(round, snake) }, give)
    if (snake.gear === 'stop') this.waitsUntil = round.tick + WAIT_TICKS
    if (snake.gear === 'slow') this.waitsUntil = round.tick + ticksToMove(snake)
    // After a flip, habit knows the way.
    if (steps.length > 0 && !snake.reversing) this.course = { ...course, steps }
  }
}

/** A bot with these habits that also thinks ahead, in the rounds for which it is given wits. */
export function withForesight(
  createHabit: CreateHabit,
  witsFor: (round: Round) => Wits | undefined,
  isKeen = false,
): CreateBot {
  return (chance: Chance) => {
    const mind = createMind(chance, isKeen)
    const habit = createHabit(chance, mind)
    let chosen: { foresight?: Foresight } | undefined
    return (round, snake, give) => {
      if (!chosen) {
        const wits = witsFor(round)
        chosen = { foresight: wits && new Foresight(new Thinker(wits, chance, mind), mind, habit) }
      }
      if (isKeen && mustThink(round, snake) && (winsByCrashing(round, snake) || gainsByCrashing(round, snake)))
        giveUp(round, snake, give)
      else if (chosen.foresight && isSteered(round, snake)) chosen.foresight.steer(round, snake, give)
      else habit(round, snake, give)
    }
  }
}
