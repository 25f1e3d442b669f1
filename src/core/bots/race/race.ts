import type { Cell } from '../../arena/grid'
import { sumBy } from '../../collections'
import { USUAL_ERRAND } from '../insight/aims'
import type { Entrant, Field, Opening, Prize } from './field'
import { headStartOf } from './head-start'
import { Track, type Mover } from './track'

interface Racer extends Mover {
  entrant: Entrant
  span: number
  charges: number
  /** The cells that it has entered. */
  trail: Cell[]
}

/** Who gets to a food first, when, and on which of its legs. */
interface Claim {
  racer: Racer
  at: number
  leg: number
}

/** A race that has been played out: the first entrant's lead in meals, and its way to its first food. */
export interface Result {
  lead: number
  path: Cell[]
}

/** The chance of a food that another is expected to reach first. */
const LOST_RACE = 0.15
/** How many times its worth a food has that others want. */
const DENIAL = 1.7
/** In meals: what Reverse costs, a turn, which keeps ways straight, and winning. */
const FLIP = 0.4
const FUSS = 0.001
const VICTORY = 2
/** By leg, what its meal counts for, and the time at its end. */
const LEGS = [
  { meal: 1, time: 0.5 },
  { meal: 0.5, time: 0.5 },
]
/** Among trails, the head start has counted most of the time already. */
const TIME_AMONG_TRAILS = 0.3
/** A rival does not do just what is expected, so its luck counts for less than one's own. */
const SPITE = 0.9
/** The steps that are lost when another crosses the way first. */
const CROSSED = { open: 3, trails: 60 }
/** The usual legs that a racer loses when it has no way to a food. */
const SHUT_OFF = 1
/** A step out of the way costs so many more, since what it gains is only expected. */
const DAWDLING = 2
/** Ways that a racer searches before it settles for one. */
const MOST_SEARCHES = 3

const weightOf = ({ entrant: { stake } }: Racer): number => (stake < 0 ? stake * SPITE : stake)

/**
 * Plays out each snake's way to its next two foods, with bodies in each other's way. The first entrant goes first, and
 * the others find the best way round it, so whatever it costs them, it costs any rival.
 */
export class Race {
  readonly track: Track
  private readonly claims = new Map<Prize, Claim>()
  private lead = 0

  constructor(private readonly field: Field) {
    this.track = new Track(field)
  }

  /** The first entrant takes the cells of `start` for as long as it can, and then the shortest way. */
  run({ tour: [goal, next], sprint, flips }: Opening, start: readonly Cell[]): Result {
    const { field, track, claims } = this
    track.wipe()
    claims.clear()
    this.lead = flips ? -FLIP : 0
    const racers = field.entrants.map((entrant, index) => this.enter(entrant, index, flips && index === 0))
    const [me, ...others] = racers
    if (sprint) this.sprint(me, 0)
    for (const cell of start) {
      if (me.head === goal.cell || !track.isOpen(cell, 0, me.movesAt)) break
      this.move(me, cell)
    }
    for (const cell of me.head === goal.cell ? [] : track.routeOf(me, goal)) this.move(me, cell)
    if (me.head !== goal.cell) return { lead: -Infinity, path: [] }
    const path = me.trail.slice()
    this.lead -=
      DAWDLING * field.step * (path.length - goal.steps[flips ? me.entrant.cells.at(-1)! : me.entrant.cells[0]])
    for (let step = 2; step < path.length; step++)
      if (path[step] + path[step - 2] !== 2 * path[step - 1]) this.lead -= FUSS

    this.arrive(me, goal, 0)
    const mine = claims.get(goal)
    for (const other of others) this.runLeg(other, 0)
    if (claims.get(goal)?.racer !== me && mine) this.lead += LOST_RACE * this.worthOf(goal, mine)
    if (!goal.eaters) this.idle(me, 0, 0)
    this.lead += headStartOf(field, track, this.atNextFood([me, ...others.filter(({ entrant }) => entrant.stake < 0)]))
    for (const racer of racers.sort((a, b) => a.movesAt - b.movesAt))
      this.runLeg(racer, 1, racer === me ? next : undefined)
    return { lead: this.lead + sumBy(claims, ([prize, claim]) => this.worthOf(prize, claim)), path }
  }

  private enter(entrant: Entrant, index: number, flips: boolean): Racer {
    const { cells, span, period, sprints, charges, movesAt } = entrant
    const pace = sprints && !flips ? period / 2 : period
    const body = flips ? cells.toReversed() : cells
    if (!this.field.trailsStay)
      body.forEach((cell, back) => this.track.lay(cell, 0, movesAt + (span - back - 1) * pace))
    return { entrant, index, head: body[0], movesAt, pace, span, charges, trail: [] }
  }

  private sprint(racer: Racer, leg: number): void {
    racer.pace /= 2
    racer.movesAt -= leg === 0 && racer.index === 0 ? racer.movesAt / 2 : 0
    racer.charges--
    this.lead -= weightOf(racer) * LEGS[leg].meal * this.chargeTo(racer)
  }

  private chargeTo({ index }: Racer): number {
    return (index === 0 && this.field.ownCharge) || this.field.charge
  }

  private move(racer: Racer, cell: Cell): boolean {
    const crosses = this.track.lay(cell, racer.movesAt, racer.movesAt + racer.span * racer.pace)
    racer.trail.push((racer.head = cell))
    racer.movesAt += racer.pace
    return crosses
  }

  private arrive(racer: Racer, prize: Prize, leg: number): void {
    if (!prize.eaters) return
    const { period } = racer.entrant
    const at = racer.movesAt - racer.pace
    if (at < prize.expiresAt) this.claims.set(prize, { racer, at, leg })
    racer.span += prize.growth
    racer.charges += prize.charges
    racer.pace = this.field.charge === 0 && racer.charges > 0 ? period / 2 : period
    racer.movesAt = at + racer.pace
    this.endLeg(racer, leg, racer.movesAt)
  }

  /** With nothing to go for, a racer waits for the next food, and then for so many usual legs. */
  private idle(racer: Racer, leg: number, legs: number): void {
    racer.movesAt = Math.max(racer.movesAt, this.nextFoodAt()) + legs * this.field.leg * racer.entrant.period
    this.endLeg(racer, leg, racer.movesAt)
  }

  /** When the first shared food is eaten, if one is. */
  private nextFoodAt(): number {
    let first = Infinity
    for (const [{ eaters, worth }, { at }] of this.claims)
      if (eaters & (eaters - 1) && worth > 0) first = Math.min(first, at)
    return first < Infinity ? first : 0
  }

  private endLeg(racer: Racer, leg: number, at: number): void {
    const { step, trailsStay } = this.field
    this.lead -=
      (weightOf(racer) * LEGS[leg].time * step * at * (trailsStay ? TIME_AMONG_TRAILS : 1)) / racer.entrant.period
  }

  /** Nobody can set out for a food before it appears. */
  private atNextFood(racers: Racer[]): Mover[] {
    const at = this.nextFoodAt()
    return racers.map(({ index, head, movesAt, pace }) => ({ index, head, pace, movesAt: Math.max(movesAt, at) }))
  }

  private worthOf({ worth, growth, charges }: Prize, { racer, leg }: Claim): number {
    const { lacks, quickening } = racer.entrant
    const meal = worth > lacks - 0.01 ? lacks + VICTORY : worth + (growth > 0 ? quickening : 0)
    return weightOf(racer) * LEGS[leg].meal * (meal + charges * this.chargeTo(racer))
  }

  /** The racer goes for what habit would, and thinks again when the way turns out to be longer than it seemed. */
  private runLeg(racer: Racer, leg: number, meant?: Prize): void {
    const { field, track } = this
    const routes = new Map<Prize, Cell[]>()
    for (;;) {
      const choice = this.choose(racer, routes, meant)
      const route = choice && routes.get(choice.prize)
      if (!choice || (!route && routes.size === MOST_SEARCHES)) {
        const isShutOff = field.prizes.some((prize) => routes.get(prize)?.length === 0)
        return this.idle(racer, leg, isShutOff ? SHUT_OFF : 0)
      }
      if (!route) {
        routes.set(
          choice.prize,
          track.routeOf(choice.sprints ? { ...racer, pace: racer.pace / 2 } : racer, choice.prize),
        )
        continue
      }
      if (choice.sprints) this.sprint(racer, leg)
      let crosses = false
      if (leg > 0) racer.movesAt += route.length * racer.pace
      else for (const cell of route) crosses = this.move(racer, cell) || crosses
      if (crosses) this.lead -= field.step * (field.trailsStay ? CROSSED.trails : CROSSED.open)
      return this.arrive(racer, choice.prize, leg)
    }
  }

  private choose(
    racer: Racer,
    routes: Map<Prize, Cell[]>,
    meant?: Prize,
  ): { prize: Prize; sprints: boolean } | undefined {
    const { field, claims } = this
    const { index, head, movesAt, pace, entrant } = racer
    const speeds = pace === entrant.period && racer.charges > 0 ? 2 : 1
    let [choice, best]: [{ prize: Prize; sprints: boolean } | undefined, number] = [undefined, 0]
    for (const prize of field.prizes) {
      const steps = routes.get(prize)?.length ?? prize.steps[head]
      if (!((prize.eaters >> index) & 1) || steps === 0) continue
      const worth =
        (prize.worth + prize.charges * (index === 0 ? (field.ownCharge ?? 1) : 1)) *
        (prize.eaters === 1 << index ? 1 : DENIAL)
      const goneAt = Math.min(prize.expiresAt, claims.get(prize)?.at ?? Infinity)
      for (let speed = 1; speed <= speeds; speed++) {
        const ticks = ((steps - 1) * pace) / speed
        const rate =
          (worth - (speed - 1) * this.chargeTo(racer)) / (ticks / entrant.period + USUAL_ERRAND) +
          Number(prize === meant)
        if (movesAt + ticks <= goneAt && rate > best) [choice, best] = [{ prize, sprints: speed > 1 }, rate]
      }
    }
    this.track.effort += 2 * field.prizes.length
    return choice
  }
}
