import type { Turn } from '../../arena/direction'
import { stepsBetween, type Cell } from '../../arena/grid'
import { headOf } from '../../engine/state/body'
import { FANGS, FROZEN, GHOST, type Snake } from '../../engine/state/snake'
import { areRivals, isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { costOfCrash } from '../fortune'
import { nearestOthers } from '../hard/ground'
import type { Aims } from '../insight/aims'
import { TURNS } from '../steering'
import { DuellingGround, type Duellist, type Share } from './duelling-ground'

/** Yields the effort that it spends. */
type Thought<Result> = Generator<number, Result>

/** In single moves, of either snake. */
const DEEPEST = 24
/** The share of a gain that is left if it comes a tick later. */
const PATIENCE = 0.997
/** The effort for judging where a line ends, and for each cell that is shared out there. */
const COSTS = { end: 25, cell: 0.6 }
const EFFORT_AT_A_TIME = 2000
/** The search goes no deeper once it has spent this. */
const MOST_EFFORT = 12_000
/** The cells that are shared out to each snake. */
const SIGHT = 40
/** The shares of a crash that it is to be shut in, at the least, and to have no room but a way on. */
const LACK = { shutIn: 0.3, cramped: 0.1 }
/** A rival's crash counts for less than one's own, and a food that one would reach first for less than one eaten. */
const BOLDNESS = 0.8
const FOOD_IN_REACH = 0.6
/** A turn that is this much worse than the best is not made. */
export const BLUNDER = 0.01

/** The worth of each turn, by the cell that the rival's head is on when the move falls due. */
export type Answers = Map<Cell, Map<Turn, number>>

/** An alpha-beta search of two snakes' moves, in the order of their ticks. On the same tick the rival knows the most. */
class Duel {
  private readonly ground: DuellingGround
  /** What a crash of each is worth to the first. */
  private readonly crashes: number[]
  private readonly stakes: number[]
  /** By depth, the turn that last did best there. Trying it first cuts most others off. */
  private readonly killers = new Int8Array(DEEPEST + 1)
  private unpaid = 0
  spent = 0

  constructor(
    private readonly round: Round,
    me: Snake,
    private readonly rival: Snake,
    aims: Aims,
  ) {
    const stake = 1 / Math.max(1, round.seats.length - 1)
    this.ground = new DuellingGround(round, me, rival, aims)
    this.stakes = [1, -stake]
    this.crashes = [-costOfCrash(round, me), stake * costOfCrash(round, rival) * BOLDNESS]
  }

  /** Answers each way in which the rival could move before the snake does, but for those that it has since not taken. */
  *answer(answers: Answers, depth: number, heads: Cell[]): Thought<void> {
    const [me, rival] = this.ground.duellists
    if (this.moverNow() === me) {
      const now = headOf(this.rival.body)
      if (now !== rival.head && !heads.includes(now)) return
      const worths = new Map<Turn, number>()
      const last = answers.get(rival.head)
      let floor = -Infinity
      for (const turn of TURNS.toSorted((a, b) => (last?.get(b) ?? 0) - (last?.get(a) ?? 0))) {
        worths.set(turn, yield* this.worthOf(me, turn, depth, floor, Infinity))
        floor = Math.max(floor, worths.get(turn)! - 2 * BLUNDER)
      }
      return void answers.set(rival.head, worths)
    }
    for (const turn of TURNS) {
      const cell = this.cellAfter(rival, turn)
      if (!this.ground.isOpenAt(cell, rival.movesAt)) continue
      const from = rival.head
      const undo = this.move(rival, turn, cell)
      yield* this.answer(answers, depth, [...heads, from])
      undo()
    }
  }

  private moverNow(): Duellist {
    const [me, rival] = this.ground.duellists
    return Math.ceil(me.movesAt) <= Math.ceil(rival.movesAt) ? me : rival
  }

  private cellAfter({ head, heading }: Duellist, turn: Turn): Cell {
    return this.ground.neighbours[head * 4 + ((heading + turn) & 3)]
  }

  private move(mover: Duellist, turn: Turn, cell: Cell): () => void {
    const { opensAt, marks, foods, growths, delays, tailWaits } = this.ground
    const { head, heading, movesAt, size, mark, period } = mover
    const [opens, marked, food, growth, delay] = [opensAt[cell], marks[cell], foods[cell], growths[cell], delays[mark]]
    opensAt[cell] = movesAt + (size + tailWaits) * period - delay
    marks[cell] = mark
    foods[cell] = growths[cell] = 0
    delays[mark] += growth * period
    mover.head = cell
    mover.heading += turn
    mover.movesAt += period
    mover.size += growth
    return () => {
      opensAt[cell] = opens
      marks[cell] = marked
      foods[cell] = food
      growths[cell] = growth
      delays[mark] = delay
      mover.head = head
      mover.heading = heading
      mover.movesAt = movesAt
      mover.size = size
    }
  }

  /** What comes of a move that is blocked. With no grace, one into a head that faces it or has just come is a head-on. */
  private crashOf(mover: Duellist, cell: Cell): number {
    const { duellists } = this.ground
    const { grace_ms, head_on } = this.round.rules.snakes
    const [mine, theirs] = this.crashes
    const other = duellists[2 - mover.mark]
    const meets =
      this.cellAfter(other, 0) === mover.head || Math.ceil(other.movesAt - other.period) === Math.ceil(mover.movesAt)
    if (cell !== other.head || grace_ms !== 0 || !meets) return this.crashes[mover.mark - 1]
    const lead = head_on === 'shorter' ? duellists[0].size - duellists[1].size : 0
    return lead > 0 ? theirs : lead < 0 ? mine : mine + theirs / 2
  }

  private *worthOf(mover: Duellist, turn: Turn, depth: number, floor: number, ceiling: number): Thought<number> {
    const cell = this.cellAfter(mover, turn)
    const discount = PATIENCE ** mover.movesAt
    if (!this.ground.isOpenAt(cell, mover.movesAt)) return this.crashOf(mover, cell) * (1 + depth / 100)
    const gain = this.ground.foods[cell] * this.stakes[mover.mark - 1] * discount
    const undo = this.move(mover, turn, cell)
    const next = this.moverNow()
    // A move is not judged before the other's on the same tick.
    const isEnd = depth <= 1 && Math.ceil(next.movesAt) > Math.ceil(mover.movesAt - mover.period)
    const worth = isEnd ? this.judge() : yield* this.best(next, depth - 1, floor - gain, ceiling - gain)
    undo()
    return gain + worth
  }

  private *best(mover: Duellist, depth: number, floor: number, ceiling: number): Thought<number> {
    if (this.unpaid > EFFORT_AT_A_TIME) {
      this.spent += this.unpaid
      yield this.unpaid
      this.unpaid = 0
    }
    const sign = mover.mark === 1 ? 1 : -1
    const first = this.killers[Math.max(0, depth)]
    let best = -sign * Infinity
    for (let index = 0; index < TURNS.length && floor < ceiling; index++) {
      const worth = yield* this.worthOf(mover, TURNS[(first + index) % 3], depth, floor, ceiling)
      if (sign * worth <= sign * best) continue
      best = worth
      this.killers[Math.max(0, depth)] = (first + index) % 3
      if (sign > 0) floor = Math.max(floor, worth)
      else ceiling = Math.min(ceiling, worth)
    }
    return best
  }

  private judge(): number {
    const shares = this.ground.share(SIGHT)
    this.unpaid += COSTS.end + COSTS.cell * (shares[0].cells + shares[1].cells)
    return this.worthOfShare(0, shares[0]) + this.worthOfShare(1, shares[1])
  }

  private worthOfShare(side: number, { cells, isShutIn, food, foodAt }: Share): number {
    const need = Math.min(SIGHT, this.ground.duellists[side].size + this.ground.tailWaits)
    const lack = isShutIn && cells < need ? LACK.shutIn * (2 - cells / need) : (LACK.cramped * need) / (cells + need)
    return this.crashes[side] * lack + this.stakes[side] * food * FOOD_IN_REACH * PATIENCE ** foodAt
  }
}

/** Bodies are no walls to a ghost or to fangs, and a frozen snake has no tick to move on. */
const canDuel = ({ traits }: Snake): boolean => !(traits & (GHOST | FANGS | FROZEN))

/** Searches ever deeper for the worth of each turn against the rival's best replies. */
export function* duel(round: Round, me: Snake, rival: Snake, aims: Aims, answers: Answers): Thought<void> {
  if (!canDuel(me) || !canDuel(rival)) return
  const search = new Duel(round, me, rival, aims)
  for (let depth = 2; depth <= DEEPEST && search.spent < MOST_EFFORT; depth += 2)
    yield* search.answer(answers, depth, [])
}

/** Hatchlings and wild snakes set no traps, and are not worth trapping. */
export function rivalWithin(round: Round, me: Snake, steps: number): Snake | undefined {
  const rival = nearestOthers(round, me).find((other) => areRivals(round, me, other) && isSteered(round, other))
  return rival && stepsBetween(round.board, headOf(rival.body), headOf(me.body)) <= steps ? rival : undefined
}
