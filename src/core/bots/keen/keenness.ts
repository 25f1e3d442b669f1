import type { Snake } from '../../engine/state/snake'
import { isSteered } from '../../engine/state/standing'
import type { Round } from '../../engine/state/state'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import { byYield, type Aims, type Errand } from '../insight/aims'
import type { Wish } from '../insight/weigh'
import { chargesFor, claimsOf } from './errands'
import { huntingAims, isTimeToHunt, preyOf } from './hunt'

/** A hunt is given up after this long, until the next meal has ended Turbo. */
const PATIENCE_TICKS = 40 * TICKS_PER_SECOND
/** In meals: a turbo charge that is being saved for a fast. */
const SAVED_CHARGE = 15
/** Speed is worth a fast once it has paid so many times the best meal. */
const WEIGHTY = 2
/** Any harm keeps a snake off a food. */
const HARM = 0.001

const withErrands = (aims: Aims, more: Errand[]): Aims =>
  more.length > 0 ? { ...aims, errands: [...aims.errands, ...more].sort(byYield) } : aims

const fasting = (aims: Aims): Aims => ({
  ...aims,
  errands: aims.errands.filter(({ isMeal }) => !isMeal),
  palate: { ...aims.palate, worthOf: (food) => Math.min(-HARM, aims.palate.worthOf(food)) },
  fasts: true,
})

/**
 * What the expert adds to the aims of any bot. Above all it knows that Turbo lasts until the next meal, so it fasts: to
 * hunt, or where speed pays better than food.
 */
export class Keenness {
  private sprintsSince = Infinity
  /** The most that an errand of each sort has been worth. */
  private readonly best = { meal: 0, speed: 0 }

  sharpen(round: Round, snake: Snake, usual: Aims, wishes: readonly Wish[]): Aims {
    const { rules, seats, tick } = round
    const aims = withErrands(usual, claimsOf(round, snake, wishes))
    if (!rules.snakes.gears || !isSteered(round, snake)) return aims
    const sprints = snake.gear === 'turbo'
    this.sprintsSince = sprints ? Math.min(this.sprintsSince, tick) : Infinity
    const prey = preyOf(round, snake)
    const ticks = Math.max(0, tick - this.sprintsSince)
    if (prey && ticks <= PATIENCE_TICKS) {
      if (isTimeToHunt(round, snake, prey)) return { ...fasting(aims), ...huntingAims(round, snake, prey, ticks) }
      return prey.lives === 1 || snake.turbo <= 1 ? { ...aims, charge: SAVED_CHARGE } : aims
    }

    const speedPays = this.speedPays(round, aims)
    if (!sprints && snake.turbo === 0) return withErrands(aims, chargesFor(aims, round, snake, speedPays))
    if (seats.length === 1) return aims
    if (speedPays) return fasting(aims)
    return rules.zone?.some(({ jump_s }) => jump_s) ? { ...aims, charge: SAVED_CHARGE } : aims
  }

  private speedPays({ rules }: Round, { errands }: Aims): boolean {
    const { best } = this
    const { win_size, win_score, win_when } = rules.round
    const isSurvival = win_size === 0 && !win_score && win_when === undefined
    for (const { isMeal, quarry, paysForSpeed, worth, dueAt = Infinity } of errands) {
      if (isMeal || quarry !== undefined) best.meal = Math.max(best.meal, worth)
      // Where only the last one left wins, no meal is worth as much as reaching a refuge in time.
      else if (paysForSpeed) best.speed = Math.max(best.speed, isSurvival && dueAt < Infinity ? Infinity : worth)
    }
    return best.speed > WEIGHTY * best.meal
  }
}
