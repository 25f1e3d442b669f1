import type { Chance } from '../../chance'
import { supplyThings } from '../../engine/floor/supply'
import { removeThing } from '../../engine/floor/things'
import { ANYONE } from '../../engine/state/board'
import type { Food } from '../../engine/state/pieces'
import type { Round } from '../../engine/state/state'
import { suppose } from '../suppose'
import type { Palate } from '../taste'

/** The foods that are kept, and that are drawn at a time until there are so many. After that, one for each new food. */
const DRAWS = { kept: 32, atATime: 8 }

/** Learns from the rules what the next foods for anyone are likely to be, and where. */
export class Omens {
  private known: Food[] = []
  private lastId = -1

  constructor(private readonly chance: Chance) {}

  /** Takes a food away on a copy, again and again, to see what the rules put in its place. */
  sharedFoodsAfter(round: Round, { worthOf }: Palate): Food[] {
    const food = [...round.foods.values()].find((each) => each.owner === ANYONE && worthOf(each) > 0)
    const isLearning = this.known.length > 0 && this.known.length < DRAWS.kept
    if (!food || (round.lastId === this.lastId && !isLearning)) return this.known
    this.lastId = round.lastId
    const copy = suppose(round, this.chance)
    const wanted = this.known.length < DRAWS.kept ? DRAWS.atATime : 1
    const drawn: Food[] = []
    // A draw may be dear, as where foods keep apart, so the effort of one thought must do for all.
    for (let last: Food | undefined = food; last && drawn.length < wanted && copy.effort > 0;) {
      const { lastId } = copy
      removeThing(copy, last)
      supplyThings(copy)
      last = [...copy.foods.values()].find(({ id, rule }) => id > lastId && rule === food.rule)
      if (last) drawn.push(last)
    }
    return (this.known = drawn.length > 0 ? [...drawn, ...this.known].slice(0, DRAWS.kept) : [])
  }
}
