import { cellAt, type Cell } from '../../arena/grid'
import { drawBetween, MAX_SEED, type Chance } from '../../chance'
import { sumBy } from '../../collections'
import { isWall } from '../../engine/state/board'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Work } from '../../work'
import type { Target } from '../hard/target'
import type { Mind } from '../mind'
import { ticksPerMove } from '../steering'
import { Race, type Field, type Opening, type Point } from './race'
import { Scout } from './scout'

/** The races for each opening, after each of which the worse half drop out. A crowded field has fewer. */
const HEATS = [16, 32, 48]
const UNCROWDED = 32
/** The foods that are weighed on one tick. */
const WEIGHED_A_TICK = 2000
/** Moves for which a plan is kept while the foods stay the same. Among more foods than these, only a meal counts as a change. */
const STEADY = { moves: 8, foods: 16 }
/** The lead, in meals a race, that an opening needs over the one in hand; and that a charge needs before the last heat. */
const MARGIN = 0.15
/** The steps that Reverse must save to be thought of. */
const SHORTCUT = 5

type Scored = Opening & { cell: Cell; total: number }

/** Each food: as it comes, with a charge, and after Reverse. With no food of its own, a snake may wait for the next. */
function openingsIn({ slots, middle, tail, entrants: [me] }: Field): Opening[] {
  const prizes = slots.map(({ prize }) => prize).filter(({ eaters }) => eaters & 1)
  const openings = prizes.flatMap((prize) => {
    const stepsFrom = ({ x, y }: Point): number => Math.abs(x - prize.x) + Math.abs(y - prize.y)
    const starts = tail && stepsFrom(tail) + SHORTCUT <= stepsFrom(me) ? [undefined, tail] : [undefined]
    return starts.flatMap((from) =>
      (me.charges > 0 && !me.sprints ? [false, true] : [false])
        .filter((sprint) => (stepsFrom(from ?? me) * me.period) / (sprint || me.sprints ? 2 : 1) < prize.expiresAt)
        .map((sprint) => ({ prize, sprint, from })),
    )
  })
  return prizes.length === 1 && prizes[0].eaters !== 1 ? [...openings, { prize: middle, sprint: false }] : openings
}

/** Picks the next food, and the gear to go for it in, by racing many futures. It thinks a little on each tick. */
export class Strategist {
  private readonly scout: Scout
  private thinking: Work<void> | undefined
  private plan: Target | undefined
  private situation = ''
  private staleAt = 0

  constructor(
    private readonly chance: Chance,
    private readonly mind: Mind,
  ) {
    this.scout = new Scout(chance)
  }

  /** Call it on every tick. There is no plan just after the foods have changed. */
  think(round: Round, snake: Snake): Target | undefined {
    const { foods, tick } = round
    const situation = `${foods.size > STEADY.foods ? snake.ateAt : sumBy(foods.values(), ({ id }) => id)} ${snake.reverse}`
    const isNew = situation !== this.situation || (this.plan && !this.plan.waits && !foods.has(this.plan.cell))
    if (isNew) [this.situation, this.plan, this.thinking, this.staleAt] = [situation, undefined, undefined, tick]
    // Seats take turns to size the field up, so that no frame has it done twice.
    const isMyTurn = (tick >> 1) % round.seats.length === snake.id % round.seats.length
    if (!this.thinking && tick >= this.staleAt && isMyTurn) {
      this.staleAt = tick + STEADY.moves * ticksPerMove(snake)
      this.thinking = this.ponder(round, this.scout.fieldOf(round, snake, this.mind.aims(round, snake)))
    } else if (this.thinking?.next().done) this.thinking = undefined
    return this.plan
  }

  private *ponder({ board }: Round, field: Field): Work<void> {
    const race = new Race(field)
    const held = this.plan
    let left = openingsIn(field).flatMap((opening): Scored[] => {
      const cell = cellAt(board, opening.prize.x, opening.prize.y)
      return isWall(board, cell) ? [] : [{ ...opening, cell, total: 0 }]
    })
    if (left.length === 0) this.plan = undefined
    let races = 0
    for (const heat of left.length > 0 ? HEATS : []) {
      const last = races + heat * Math.min(1, UNCROWDED / (left.length * field.slots.length))
      for (; races < last && left.length > 1; races++) {
        const luck = drawBetween(this.chance, 0, MAX_SEED)
        for (const each of left) each.total += race.run(each, luck) + (each.cell === held?.cell ? MARGIN : 0)
        if (race.weighed < WEIGHED_A_TICK) continue
        race.weighed = 0
        yield
      }
      left = left.sort((a, b) => b.total - a.total).slice(0, Math.max(2, Math.ceil(left.length / 2)))
      const [{ cell, sprint, prize, from, total }] = left
      const isLast = heat === HEATS.at(-1)
      const isSure = isLast || left.every((each) => each.sprint || each.total < total - MARGIN * races)
      if (isLast || !held) this.plan = { cell, sprint: sprint && isSure, flips: !!from && isLast, waits: !prize.eaters }
    }
  }
}
