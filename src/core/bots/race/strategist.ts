import { DIRECTIONS, turned } from '../../arena/direction'
import { neighbour, NO_CELL, type Cell } from '../../arena/grid'
import { drawBetween, drawFrom, type Chance } from '../../chance'
import { bestBy } from '../../collections'
import { NO_FOOD } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Work } from '../../work'
import type { Target } from '../hard/target'
import type { Mind } from '../mind'
import type { Field } from './field'
import { openingsIn, type Prospect } from './openings'
import { Race, type Result } from './race'
import { Scout } from './scout'

/** In cells that are tried. */
const EFFORT_A_TICK = 5000
/** The ways that are tried for one move, and the straight runs in one. Among trails, a run may go on to a wall. */
const PATHS = 16
const RUNS = { short: 5, long: 30 }
/** In meals: the lead that another food needs over the one in hand, and how far behind one is still worth a try. */
const MARGIN = { open: 0.05, trails: 0.3 }
const HOPE = 1
/** Among more foods than these, finding the openings is a tick's work. */
const MANY_FOODS = 6

type Contender = Prospect & Result

const keyOf = ({ tour, flips }: Prospect): string => `${tour[0].cell} ${flips}`

/** Picks the next food, the gear and the way there, by racing the rivals for them. It thinks a little on each tick. */
export class Strategist {
  private readonly scout: Scout
  private thinking: Work<void> | undefined
  private contenders: Contender[] = []
  private leader: Contender | undefined
  private head: Cell | undefined
  private reverse = 0

  constructor(
    private readonly chance: Chance,
    private readonly mind: Mind,
  ) {
    this.scout = new Scout(chance)
  }

  /** Call it on every tick. There is no plan just after a meal or a flip. */
  think(round: Round, snake: Snake): Target | undefined {
    const head = headOf(snake.body)
    const goal = this.leader?.tour[0]
    const isGone = snake.reverse < this.reverse || (goal?.eaters && round.board.foodAt[goal.cell] === NO_FOOD)
    if (head !== this.head)
      for (const each of this.contenders) each.path = each.path[0] === head ? each.path.slice(1) : []
    if (isGone) this.leader = undefined
    if (isGone || head !== this.head) this.thinking = this.ponder(round, snake)
    this.head = head
    this.reverse = snake.reverse
    this.thinking?.next()
    if (!this.leader) return undefined
    const { tour, sprint, flips, path } = this.leader
    return { cell: tour[0].cell, sprint, flips, via: flips ? undefined : path.at(0) }
  }

  private *ponder(round: Round, snake: Snake): Work<void> {
    const field = this.scout.fieldOf(round, snake, this.mind.aims(round, snake))
    yield
    const race = new Race(field)
    const contenders = openingsIn(field).map((opening): Contender => ({ ...opening, lead: -Infinity, path: [] }))
    let paid = 0
    function* attempt(each: Contender, start: readonly Cell[]): Work<void> {
      const { lead, path } = race.run(each, start)
      if (lead + each.beyond > each.lead + 1e-6) Object.assign(each, { lead: lead + each.beyond, path })
      for (; race.track.effort - paid >= EFFORT_A_TICK; paid += EFFORT_A_TICK) yield
    }

    if (field.prizes.length > MANY_FOODS) yield
    for (const each of contenders) {
      const known = this.contenders.filter((other) => keyOf(other) === keyOf(each) && other.path.length > 0)
      for (const { path } of bestBy(known, ({ lead }) => lead).slice(0, 1)) yield* attempt(each, path)
      yield* attempt(each, [])
    }
    const held = this.leader && keyOf(this.leader)
    const worthOf = (each: Contender): number =>
      each.lead + (keyOf(each) === held ? MARGIN[field.trailsStay ? 'trails' : 'open'] : 0)
    this.contenders = contenders.filter(({ lead }) => lead > -Infinity)
    for (let left = PATHS; ; left--) {
      const leader = (this.leader = bestBy(this.contenders, worthOf).at(0))
      if (!leader || left === 0) return
      const hopefuls = this.contenders.filter(({ lead }) => lead > leader.lead - HOPE)
      const each = left % 2 === 0 ? leader : drawFrom(this.chance, hopefuls)
      if (!each.flips) yield* attempt(each, this.varied(field, each.path))
    }
  }

  /** A path that begins as this one does, and then runs straight once or twice. */
  private varied({ grid, opensAt, trailsStay, entrants: [me] }: Field, path: readonly Cell[]): Cell[] {
    const draw = (most: number): number => drawBetween(this.chance, 0, most)
    const cells = [me.cells.at(1) ?? NO_CELL, me.cells[0], ...path.slice(0, draw(1) * draw(path.length))]
    let way = drawFrom(this.chance, DIRECTIONS)
    if (neighbour(grid, cells.at(-1)!, way) === cells.at(-2)) way = turned(way, 2)
    for (let runs = 1 + draw(1); runs > 0; runs--, way = turned(way, 2 * draw(1) - 1)) {
      const length = trailsStay && draw(2) === 0 ? grid.width : 1 + draw(draw(1) ? RUNS.short : RUNS.long)
      for (let left = length; left > 0; left--) {
        const cell = neighbour(grid, cells.at(-1)!, way)
        if (cell === NO_CELL || opensAt[cell] === Infinity) break
        cells.push(cell)
      }
    }
    return cells.slice(2)
  }
}
