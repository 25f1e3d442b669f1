import type { Size } from '../../arena/grid'

// A race for food, played on points in place of cells, so cheaply that hundreds fit between two moves.

export interface Point {
  x: number
  y: number
}

/** A food, or a spot to wait on. */
export interface Prize extends Point {
  /** In meals. */
  worth: number
  charges: number
  /** A bit for each racer that may eat it. */
  eaters: number
  expiresAt: number
  /** For each racer, the steps that what stands in the way now adds. */
  detours: number[]
}

/** Where a food lies now, and what may take its place once it is eaten. */
export interface Slot {
  prize: Prize
  successors: Prize[]
}

/** Times are in ticks from now. */
export interface Entrant extends Point {
  /** Ticks a move in Normal, and the part of a move that it has made. */
  period: number
  lead: number
  sprints: boolean
  charges: number
  /** What its meals are to the first entrant, and the meals that it lacks to win. */
  stake: number
  lacks: number
}

interface Racer extends Entrant {
  goal: Prize | undefined
  arrivesAt: number
}

/** How the first entrant begins. */
export interface Opening {
  prize: Prize
  sprint: boolean
  /** It first reverses, which puts its head here. */
  from?: Point
}

export interface Field {
  size: Size
  entrants: Entrant[]
  slots: Slot[]
  /** The first entrant's tail, if it may reverse. */
  tail: Point | undefined
  /** Where the first entrant waits when every food is lost. */
  middle: Prize
  /** The worth of a turbo charge, and the ticks that are raced. */
  charge: number
  horizon: number
}

/** Racers choose as habit does: by worth for the steps, which are taken to be this many more. */
const USUAL_STEPS = 12
/** The chance of a food that another reaches first, and how many times its worth a food has that others want. */
const LOST_RACE = 0.08
const DENIAL = 1.7
/** The share of the way round by its own goal that another racer is expected to take. */
const DETOUR = 0.7
/** What Reverse costs in time, and in meals for the charge; and the steps of turning round, which it saves. */
const FLIP = { turning: 2, moves: 1.5, worth: 0.4 }
/** The goal in hand counts for so many times its worth. */
const STEADFAST = 1.1
/** The last two thirds of a race count for less and less. */
const TAPER = 1.5
/** In meals. */
const VICTORY = 2

function across(from: number, to: number, length: number, wrap: boolean): number {
  const way = to - from
  return wrap && 2 * Math.abs(way) > length ? way - Math.sign(way) * length : way
}

/** Plays out races in which every snake goes for what looks best, and each eaten food has a successor. */
export class Race {
  /** Foods that have been weighed, which is nearly all of the work. */
  weighed = 0
  private readonly racers: Racer[]
  private readonly prizes: (Prize | undefined)[]
  private readonly draws: number[]
  private now = 0
  private worth = 0

  constructor(private readonly field: Field) {
    this.racers = field.entrants.map((entrant) => ({ ...entrant, goal: undefined, arrivesAt: Infinity }))
    this.prizes = field.slots.map(({ prize }) => prize)
    this.draws = field.slots.map(() => 0)
  }

  /** The first entrant's lead in meals. One `luck` gives the same successors after any opening. */
  run(opening: Opening, luck: number): number {
    const { racers, prizes, draws, field } = this
    this.now = this.worth = 0
    for (let index = 0; index < prizes.length; index++) {
      prizes[index] = field.slots[index].prize
      draws[index] = luck + 7919 * index
    }
    for (let index = 0; index < racers.length; index++) reset(racers[index], field.entrants[index])
    if (opening.from) {
      racers[0].x = opening.from.x
      racers[0].y = opening.from.y
      racers[0].lead = Math.min(FLIP.turning, opening.prize.detours[0]) - FLIP.moves
      racers[0].sprints = false
      this.worth -= FLIP.worth
    }
    this.send(0, opening.prize, opening.sprint)
    for (let index = 1; index < racers.length; index++) this.choose(index)
    for (;;) {
      let first = racers[0]
      for (const racer of racers) if (mealAt(racer) < mealAt(first)) first = racer
      if (mealAt(first) >= field.horizon) return this.worth
      this.passTimeTo(first.arrivesAt)
      this.feed(first, first.goal!)
      if (first.lacks < 0.01) return this.worth + first.stake * VICTORY * this.weight()
      for (let index = 0; index < racers.length; index++) this.choose(index)
    }
  }

  /** What a meal counts for now. It must not matter much on which side of the horizon one falls. */
  private weight(): number {
    return Math.min(1, TAPER * (1 - this.now / this.field.horizon))
  }

  private steps(from: Point, to: Point): number {
    const { width, height, wrap } = this.field.size
    return Math.abs(across(from.x, to.x, width, wrap)) + Math.abs(across(from.y, to.y, height, wrap))
  }

  private stepsOf(index: number, prize: Prize): number {
    const racer = this.racers[index]
    return Math.max(0.1, this.steps(racer, prize) + prize.detours[index] - racer.lead)
  }

  private send(index: number, prize: Prize, sprint: boolean): void {
    const racer = this.racers[index]
    if (sprint && !racer.sprints) {
      racer.sprints = true
      racer.charges--
      this.worth -= racer.stake * this.field.charge * this.weight()
    } else if (racer.goal === prize) return
    racer.goal = prize
    racer.arrivesAt = this.now + this.stepsOf(index, prize) * paceOf(racer)
  }

  private passTimeTo(time: number): void {
    const { width, height, wrap } = this.field.size
    for (const racer of this.racers) {
      if (!racer.goal || racer.arrivesAt <= this.now) continue
      const share = Math.min(1, (time - this.now) / (racer.arrivesAt - this.now))
      racer.x += share * across(racer.x, racer.goal.x, width, wrap)
      racer.y += share * across(racer.y, racer.goal.y, height, wrap)
      racer.lead = 0
    }
    this.now = time
  }

  private feed(racer: Racer, prize: Prize): void {
    const { prizes, draws, field } = this
    this.worth += racer.stake * (prize.worth + prize.charges * field.charge) * this.weight()
    racer.lacks -= prize.worth
    racer.charges += prize.charges
    racer.sprints = false
    const slot = prizes.indexOf(prize)
    const { successors } = field.slots[slot]
    draws[slot] = (Math.imul(draws[slot], 1664525) + 1013904223) | 0
    const next = successors[((draws[slot] >>> 16) * successors.length) >>> 16]
    prizes[slot] = prizes.includes(next) ? successors.find((each) => !prizes.includes(each)) : next
    for (const each of this.racers) if (each.goal === prize) each.goal = undefined
  }

  /** When another racer is expected at a food. */
  private takenAt(index: number, prize: Prize): number {
    let soonest = Infinity
    for (let other = 0; other < this.racers.length; other++) {
      if (other === index || !((prize.eaters >> other) & 1)) continue
      const racer = this.racers[other]
      let at = this.now + this.stepsOf(other, prize) * paceOf(racer)
      if (racer.goal === prize) at = racer.arrivesAt
      else if (racer.goal?.eaters)
        at += DETOUR * Math.max(0, racer.arrivesAt + this.steps(racer.goal, prize) * racer.period - at)
      soonest = Math.min(soonest, at)
    }
    return soonest
  }

  private choose(index: number): void {
    const { field, now } = this
    const racer = this.racers[index]
    const maySprint = !racer.sprints && racer.charges > 0
    let [goal, sprint, best] = [field.middle, false, 0]
    for (const prize of this.prizes) {
      if (!prize || !((prize.eaters >> index) & 1)) continue
      this.weighed++
      const ticks = this.stepsOf(index, prize) * paceOf(racer)
      const isShared = prize.eaters !== 1 << index
      const worth = (prize.worth + prize.charges) * (isShared ? DENIAL : 1) * (prize === racer.goal ? STEADFAST : 1)
      if (worth / (ticks / 2 / racer.period + USUAL_STEPS) <= best) continue
      const takenAt = isShared ? this.takenAt(index, prize) : Infinity
      for (let speed = 1; speed <= (maySprint ? 2 : 1); speed++) {
        const at = now + ticks / speed
        const odds = at >= prize.expiresAt ? 0 : at < takenAt ? 1 : index === 0 ? 0 : LOST_RACE
        const rate = (worth * odds - (speed - 1) * field.charge) / (ticks / speed / racer.period + USUAL_STEPS)
        if (rate <= best) continue
        goal = prize
        sprint = speed > 1
        best = rate
      }
    }
    this.send(index, goal, sprint)
  }
}

const paceOf = ({ period, sprints }: Racer): number => (sprints ? period / 2 : period)
const mealAt = ({ goal, arrivesAt }: Racer): number => (goal?.eaters ? arrivesAt : Infinity)

function reset(racer: Racer, { x, y, lead, sprints, charges, lacks }: Entrant): void {
  racer.x = x
  racer.y = y
  racer.lead = lead
  racer.sprints = sprints
  racer.charges = charges
  racer.lacks = lacks
  racer.goal = undefined
}
