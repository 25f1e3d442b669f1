import type { Chance } from '../chance'
import type { Snake } from '../engine/state/snake'
import { isSteered } from '../engine/state/standing'
import type { Round } from '../engine/state/state'
import { aimsOf, aimsOrMeals, yieldOf, type Aims } from './insight/aims'
import { createInsight, NO_INSIGHT, type Insight } from './insight/insight'
import { costOfMoving } from './insight/weigh'
import { Keenness } from './keen/keenness'
import { createTaste } from './taste'

/** What a bot makes of the rules, for one snake. Every skill has one. */
export interface Mind {
  /** Only the expert is keen. */
  readonly isKeen: boolean
  /** Must be called on every tick. */
  ponder(round: Round, snake: Snake): void
  /** There are no errands where the rules only place food that lies still. */
  aims(round: Round, snake: Snake): Aims
  /** Here even food that lies still is among the errands. */
  outlook(round: Round, snake: Snake): Outlook
  /** Whether the rules would punish the snake's next move by more than moving gains. */
  mustHalt(round: Round, snake: Snake, aims: Aims): boolean
}

/** All that a bot has made of the rules, for it to judge what may come. */
export interface Outlook extends Insight {
  aims: Aims
}

export function createMind(chance: Chance, isKeen: boolean): Mind {
  const taste = createTaste(chance)
  const insight = createInsight(chance)
  const keenness = isKeen ? new Keenness() : undefined
  let known = NO_INSIGHT
  const minds = (round: Round, snake: Snake): boolean => round.program.reacts && isSteered(round, snake)

  return {
    isKeen,
    ponder(round, snake) {
      if (minds(round, snake)) known = insight(round, snake)
    },
    aims(round, snake) {
      const palate = taste(round, snake)
      const hunts = round.rules.food.some(({ moves }) => moves)
      const aims =
        minds(round, snake) || hunts
          ? aimsOf(round, snake, known.wishes, palate, isKeen)
          : { errands: [], threats: [], shunned: undefined, palate }
      return keenness?.sharpen(round, snake, aims, known.wishes) ?? aims
    },
    outlook(round, snake) {
      const aims = aimsOrMeals(round, snake, known.wishes, taste(round, snake), isKeen)
      return { ...known, aims: keenness?.sharpen(round, snake, aims, known.wishes) ?? aims }
    },
    mustHalt(round, snake, { errands }) {
      if (!round.program.hears.move || !round.rules.snakes.gears || !minds(round, snake)) return false
      return costOfMoving(round, snake, chance) > (errands.length > 0 ? yieldOf(errands[0]) : 0)
    },
  }
}
