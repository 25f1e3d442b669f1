import { MAX_CELLS } from '../../arena/arena'
import { NO_CELL, type Cell } from '../../arena/grid'
import { cellOf, headOf } from '../../engine/state/body'
import { headingOf, rateOf, sizeOf, type Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import { forecastFor, stopTicksLeft } from '../hard/forecast'
import type { Aims } from '../insight/aims'
import { ticksPerMove } from '../steering'

/** One of two snakes in a duel. Times are in ticks from now. */
export interface Duellist {
  /** Its mark on the cells of its body. */
  readonly mark: 1 | 2
  readonly period: number
  head: Cell
  heading: number
  movesAt: number
  size: number
}

/** What a duellist reaches before the other. */
export interface Share {
  cells: number
  /** The cells run out before its own tail opens a way on. */
  isShutIn: boolean
  /** The worth of the first food among them, and the tick on which it gets there. */
  food: number
  foodAt: number
}

/** A ring that closes within this time counts as a wall. */
const CLOSING_TICKS = 3 * TICKS_PER_SECOND

// Scratch space: a flood ends before the next begins, so all bots share it.
const queues = [new Int16Array(MAX_CELLS), new Int16Array(MAX_CELLS)]
const floodedIn = new Int32Array(MAX_CELLS)
let flood = 0
const shares: Share[] = [0, 1].map(() => ({ cells: 0, isShutIn: false, food: 0, foodAt: 0 }))
const [starts, ends, times, exits] = [new Int32Array(2), new Int32Array(2), new Float64Array(2), new Float64Array(2)]

/** The board as only bodies and foods, on which a move can be made and taken back at a hundredth of a copy's cost. */
export class DuellingGround {
  readonly neighbours: Int16Array
  /** The tick on which each cell is left, and the mark of the duellist that lies there. */
  readonly opensAt: Float32Array
  readonly marks: Uint8Array
  /** The worth of the food on each cell, and what it adds to a snake. */
  readonly foods: Float32Array
  readonly growths: Uint8Array
  /** By mark: the ticks by which meals have held a tail back. */
  readonly delays = new Float64Array(3)
  readonly duellists: [Duellist, Duellist]
  /** Moves that a tail waits beyond the snake's size. */
  readonly tailWaits: number
  /** For each duellist, the ticks for which it can stand in Stop beyond the other's, and keep its body in the way. */
  private readonly stalls: number[]

  constructor(round: Round, me: Snake, rival: Snake, aims: Aims) {
    const { board, rules } = round
    const cells = board.terrain.length
    const forecast = forecastFor(round, me, aims, ticksPerMove(me))
    this.neighbours = board.neighbours
    this.opensAt = forecast.opensAt.slice(0, cells)
    this.marks = new Uint8Array(cells)
    this.foods = new Float32Array(cells)
    this.growths = new Uint8Array(cells)
    this.tailWaits = { free: 0, solid: 1, stays: Infinity }[rules.snakes.tail]
    for (let cell = 0; cell < cells; cell++) if (forecast.closesAt[cell] < CLOSING_TICKS) this.opensAt[cell] = Infinity
    for (const [cell, food] of round.foods) {
      this.foods[cell] = aims.palate.worthOf(food)
      this.growths[cell] = Math.min(255, forecast.growthOn(cell))
    }
    const lead = stopTicksLeft(round, me) - stopTicksLeft(round, rival)
    const isEndless = rules.snakes.stop_limit_s === 0
    this.stalls = [lead, -lead].map((ticks) => (!rules.snakes.gears ? 0 : isEndless ? Infinity : Math.max(0, ticks)))
    this.duellists = [this.lay(me, 1), this.lay(rival, 2)]
  }

  private lay(snake: Snake, mark: 1 | 2): Duellist {
    const { body, stride, progress } = snake
    const [period, size] = [ticksPerMove(snake), sizeOf(snake)]
    const movesAt = Math.max(0.5, (stride - progress) / rateOf(snake))
    for (let index = body.length - 1; index >= 0; index--) {
      this.opensAt[cellOf(body, index)] = movesAt + (size + this.tailWaits - 1 - index) * period
      this.marks[cellOf(body, index)] = mark
    }
    return { mark, period, head: headOf(body), heading: headingOf(snake), movesAt, size }
  }

  /** The slack keeps rounding from barring a head that follows its own tail. */
  isOpenAt(cell: Cell, time: number): boolean {
    return cell !== NO_CELL && this.opensAt[cell] + this.delays[this.marks[cell]] <= time + 0.01
  }

  /** Floods the board from both heads at their own paces, until each has about `sight` cells. Good until the next flood. */
  share(sight: number): readonly Share[] {
    flood++
    for (let side = 0; side < 2; side++) {
      const { head, movesAt } = this.duellists[side]
      floodedIn[(queues[side][0] = head)] = flood
      starts[side] = 0
      ends[side] = 1
      times[side] = movesAt
      exits[side] = Infinity
      shares[side].food = shares[side].foodAt = 0
    }
    while ((times[0] < Infinity || times[1] < Infinity) && ends[0] + ends[1] < 2 * sight) {
      const side = times[0] < times[1] ? 0 : 1
      this.advance(side)
      if (times[1 - side] === Infinity && ends[side] > sight) break
    }
    for (let side = 0; side < 2; side++) {
      const { movesAt, period } = this.duellists[side]
      // Where the flood was cut short, its count says only which way the head points.
      shares[side].cells = times[side] < Infinity ? sight : Math.min(sight, ends[side] - 1)
      shares[side].isShutIn = times[side] === Infinity && exits[side] > movesAt + shares[side].cells * period
    }
    return shares
  }

  private advance(side: number): void {
    const { neighbours, opensAt, marks, foods, delays } = this
    const { mark, period } = this.duellists[side]
    const stall = this.stalls[1 - side]
    const [queue, time, last] = [queues[side], times[side], ends[side]]
    let end = last
    for (let index = starts[side]; index < last; index++) {
      for (let link = queue[index] * 4, stop = link + 4; link < stop; link++) {
        const next = neighbours[link]
        if (next === NO_CELL || floodedIn[next] === flood) continue
        const opens = opensAt[next] + delays[marks[next]]
        if (marks[next] === mark && opens < exits[side]) exits[side] = opens
        if (opens + (marks[next] === 3 - mark ? stall : 0) > time + 0.01) continue
        floodedIn[(queue[end++] = next)] = flood
        if (foods[next] <= 0 || shares[side].food > 0) continue
        shares[side].food = foods[next]
        shares[side].foodAt = time
      }
    }
    starts[side] = last
    ends[side] = end
    times[side] = end > last ? time + period : Infinity
  }
}
