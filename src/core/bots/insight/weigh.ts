import type { Chance } from '../../chance'
import { setHealth } from '../../engine/floor/things'
import { settleInZones } from '../../engine/floor/zones'
import { givePower, takePower } from '../../engine/snakes/powers'
import { notice } from '../../engine/state/happenings'
import { setMeter } from '../../engine/state/meters'
import type { Snake, SnakeId } from '../../engine/state/snake'
import { seatState } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import type { Work } from '../../work'
import { progressOf } from '../progress'
import { hearAt, moveHeadTo, passTime, suppose } from '../suppose'
import { crashTickOf, fortuneIn, holdingsIn, NO_PROMISES, type Promises } from '../fortune'
import { venturesOpenTo, enact, isThere, sampleThings, type Venture } from './ventures'

export interface Wish {
  venture: Venture
  /** In shares of the way to victory; below 0 the wish is a fear. For a meal, only what the rules add to it. */
  worth: number
  /** The tick on which the snake would crash without this venture, if it would. */
  dueAt: number
}

interface Outlook {
  fortune: number
  crashesAt: number
}

const HORIZON_TICKS = 10 * TICKS_PER_SECOND
/** A power whose time runs out is followed to its end, up to here. */
const FUSE_TICKS = 30 * TICKS_PER_SECOND
/** A bird in the hand: what a power or a meter leads to later counts for only this share. */
const PROMISE_KEPT = 0.5
/** The units that are tried of a meter with no `max`. */
const TRIED_UNITS = 5
/** The share of attempts that come off. */
const ODDS: Partial<Record<Venture['type'], number>> = { trip: 0.15, hit: 0.15, strike: 0.5, bite: 0.6, score: 0.6 }
const ROUNDING = 1e-9

type Change = (round: Round, snake: Snake) => void

/** One snake's view of a round that stands still while it thinks. */
export class Ponderer {
  private readonly me: Snake
  private readonly until: number

  constructor(
    private readonly round: Round,
    id: SnakeId,
  ) {
    const { tick, snakes, rules } = round
    const fuses = snakes
      .flatMap(({ powers }) => powers.map(({ endsAt }) => endsAt + 1))
      .filter((end) => end < tick + FUSE_TICKS)
    this.me = snakes[id]
    this.until = Math.min(
      Math.max(tick + HORIZON_TICKS, ...fuses),
      rules.round.time_limit_s * TICKS_PER_SECOND || Infinity,
    )
  }

  /** What each venture is worth against doing nothing. Yields after each thought. */
  *wishes(promises: Promises): Work<Wish[]> {
    const { round, me } = this
    const idle = this.outlook(() => {}, promises)
    const wishes: Wish[] = []
    for (const venture of venturesOpenTo(round, me)) {
      yield
      let meal = 0
      const outlook = this.outlook((supposed, snake) => {
        enact(supposed, snake, venture)
        if (venture.type === 'eat') meal = progressOf(round, supposed, me.id)
      }, promises)
      const [done, undone] = isThere(round, me, venture) ? [idle, outlook] : [outlook, idle]
      const gain = done.fortune - undone.fortune - meal
      wishes.push({
        venture,
        worth: Math.abs(gain) < ROUNDING ? 0 : gain * (ODDS[venture.type] ?? 1),
        dueAt: undone.crashesAt,
      })
    }
    return wishes
  }

  /** Finds what the file's own powers and its meters are good for: a flag to carry home, water before it is needed. */
  *promises(): Work<Promises> {
    const { program, rules } = this.round
    const promises: Promises = { powers: [], meters: [], things: [] }
    for (const [power, { rule }] of program.powers.entries()) {
      if (!rule) continue
      const given = yield* this.bestVenture((round, snake) => givePower(round, snake, power))
      const taken = yield* this.bestVenture((round, snake) => takePower(round, snake, power))
      promises.powers[power] = PROMISE_KEPT * Math.max(0, given - taken)
    }
    for (const [index, { start = 0, max = start + TRIED_UNITS }] of (rules.meter ?? []).entries()) {
      const [empty, full] = [0, max].map((amount): Change => (round, snake) => {
        const seat = seatState(round, snake.seat)
        if (seat) setMeter(round, seat, index, amount)
      })
      const byVentures = (yield* this.bestVenture(full)) - (yield* this.bestVenture(empty))
      const byTime = this.outlook(full, NO_PROMISES).fortune - this.outlook(empty, NO_PROMISES).fortune
      promises.meters[index] = (PROMISE_KEPT * (byVentures + PROMISE_KEPT * byTime)) / max
    }
    return promises
  }

  /** Finds what it would be worth to destroy each kind of thing that has health. */
  *wreckage(): Work<number[]> {
    const worths: number[] = []
    for (const thing of sampleThings(this.round).filter(({ health }) => health !== undefined)) {
      yield
      const [whole, wrecked] = [thing.health!, 0].map((health) =>
        this.outlook((round, snake) => setHealth(round, thing, health, snake), NO_PROMISES),
      )
      worths[thing.rule!] = wrecked.fortune - whole.fortune
    }
    return worths
  }

  /** Every thought has the same luck, so that only the venture tells two apart. */
  private changed(change: Change, from = this.round): Round {
    const round = suppose(from, this.round.chance.clone())
    change(round, round.snakes[this.me.id])
    return round
  }

  private outlook(change: Change, promises: Promises): Outlook {
    const { round: before, me } = this
    const round = this.changed(change)
    hearAt(round, round.tick + 1)
    const holdings = holdingsIn(before, round, me, promises)
    passTime(round, round.snakes[me.id], this.until)
    return { fortune: holdings + fortuneIn(before, round, me), crashesAt: crashTickOf(round, me.id) }
  }

  /** The most that any one venture would gain at once, after this change. */
  private *bestVenture(change: Change): Work<number> {
    const start = this.changed(change)
    const me = start.snakes[this.me.id]
    // The snake starts outside every zone, so that entering one is among the ventures.
    const outside = start.board.terrain.findIndex((_, cell) => start.zones.every(({ mask }) => !mask[cell]))
    if (outside >= 0) moveHeadTo(start, me, outside)
    for (const seat of start.seats) settleInZones(start, seat)
    let best = 0
    for (const venture of venturesOpenTo(start, me)) {
      if (venture.type === 'suffer' || venture.type === 'trip' || venture.type === 'hit') continue
      yield
      const round = this.changed((supposed, snake) => enact(supposed, snake, venture), start)
      hearAt(round, round.tick + 1)
      best = Math.max(best, fortuneIn(start, round, me))
    }
    return best
  }
}

/** What one move now would cost, against standing still. */
export function costOfMoving(round: Round, me: Snake, chance: Chance): number {
  const [still, moving] = [false, true].map((moves) => {
    const supposed = suppose(round, chance.clone())
    if (moves) notice(supposed, 'move', supposed.snakes[me.id])
    hearAt(supposed, round.tick + 1)
    return fortuneIn(round, supposed, me)
  })
  return still - moving
}
