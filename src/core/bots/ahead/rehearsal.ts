import type { Turn } from '../../arena/direction'
import { stepsBetween } from '../../arena/grid'
import { skipIdleTicks } from '../../engine/match/idle'
import { advanceRound } from '../../engine/match/round'
import { wouldAct } from '../../engine/moves/action-ahead'
import { giveCommand } from '../../engine/moves/commands'
import { headOf } from '../../engine/state/body'
import { copyRound } from '../../engine/state/copy'
import { renewEffort } from '../../engine/state/effort'
import { isDue, type Gear, type Snake, type SnakeId } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Give } from '../bot'
import { crashes, mustChoose, shiftTo, steer } from '../steering'
import { isInLine, likelyWay, reflexTurn } from './reflex'
import type { Way } from './ways'

/** What a snake does as one move falls due. In Stop it lasts for WAIT_TICKS. */
export interface Step {
  turn: Turn
  /** A shift that comes first. */
  gear?: Gear
  /** It takes the rules' action, too. */
  acts?: boolean
}

/** Another snake is taken to chase this one, to flee from it, to go somewhere, or else to mind its own food. */
export type Motive = 'chases' | 'flees' | Way | undefined

export interface Others {
  /** By snake id. */
  motives: readonly Motive[]
  /** They take the action at whatever is in line. */
  shoot: boolean
}

export const WAIT_TICKS = 12

/** Effort in the engine's units. The engine counts what the rules do at its dearest, and most of it is cheaper. */
const COSTS = { copy: 200, cellsPerUnit: 16, tick: 50, move: 70, ofRules: 0.5 }
/** One rehearsal ends when it has spent this, so that no file can make thinking slow. */
const MOST_EFFORT = 40_000

export function perform(snake: Snake, { turn, gear, acts }: Step, give: Give): void {
  if (gear) shiftTo(snake, gear, give)
  if (acts && snake.blockedTicks === 0) give('up')
  if (snake.gear !== 'stop' && !snake.reversing) steer(snake, turn, give)
}

/** A supposed round that is played forward by the real rules. One snake is told what to do, and the rest do the likely. */
export class Rehearsal {
  /** In the engine's units. */
  spent: number
  /** Something has happened since this was last cleared. */
  isEventful = false

  /** The round's events hold the crashes so far, and nothing else. */
  constructor(
    readonly round: Round,
    private readonly id: SnakeId,
    private readonly others: Others,
  ) {
    this.spent = COSTS.copy + round.board.terrain.length / COSTS.cellsPerUnit
  }

  get me(): Snake {
    return this.round.snakes[this.id]
  }

  get isOver(): boolean {
    return !this.me.alive || this.round.outcome !== undefined || this.spent > MOST_EFFORT
  }

  /** Every branch has the same luck, so that only what the snake does tells two apart. */
  branch(): Rehearsal {
    return new Rehearsal(copyRound(this.round), this.id, this.others)
  }

  /** Plays the step, and on until the next is due. */
  play(step: Step, until: number): void {
    const { round, me } = this
    perform(me, step, (command) => giveCommand(round, me.id, command))
    // A shift to Slow puts the move off.
    if (me.gear === 'slow') this.playUntilDue(until)
    const waitsUntil = round.tick + WAIT_TICKS
    this.tick()
    this.playUntilDue(me.gear === 'stop' ? Math.min(until, waitsUntil) : until)
  }

  playUntilDue(until: number): void {
    const { round } = this
    while (!this.isOver) {
      skipIdleTicks(round, until)
      if (round.tick >= until || (this.me.gear !== 'stop' && isDue(this.me))) return
      this.tick()
    }
  }

  private wayOf(other: Snake): Way | undefined {
    const { round, me } = this
    const motive = this.others.motives[other.id]
    if (typeof motive === 'string' && me.alive)
      return (cell) => (motive === 'chases' ? 1 : -1) * stepsBetween(round.board, cell, headOf(me.body))
    // Whoever has got behind a ball goes on into it.
    const goesThere = typeof motive === 'function' && (motive(headOf(other.body)) > 0 || !round.program.hears.goal)
    return goesThere ? motive : likelyWay(round, other)
  }

  private steerOther(other: Snake): void {
    const { round } = this
    const turn = reflexTurn(round, other, this.wayOf(other))
    if (this.others.shoot && isInLine(round, other, 0) && wouldAct(round, other)) giveCommand(round, other.id, 'up')
    // A real snake would have kept out of the dead end that a reflex runs into, so its crash is not counted on.
    if (crashes(round, other, turn)) other.progress = 0
    else steer(other, turn, (command) => giveCommand(round, other.id, command))
    this.spent += COSTS.move
  }

  private tick(): void {
    const { round, me } = this
    for (const other of round.snakes) {
      if (other !== me && other.alive && other.gear !== 'stop' && mustChoose(other)) this.steerOther(other)
    }
    const earlier = round.events
    round.events = []
    renewEffort(round)
    const { effort } = round
    const events = advanceRound(round)
    if (events.length + earlier.length > 0)
      round.events = [...earlier, ...events].filter(({ type }) => type === 'crashed')
    this.isEventful ||= events.length > 0
    this.spent += COSTS.tick + COSTS.ofRules * Math.max(0, effort - round.effort)
  }
}
