import type { Chance } from '../../chance'
import { headOf } from '../../engine/state/body'
import type { Snake, SnakeId } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { TICKS_PER_SECOND } from '../../engine/state/time'
import type { Aims } from '../insight/aims'
import { createMind, type Mind } from '../mind'
import { rivalWithin } from './duel'
import type { Motive } from './rehearsal'
import { wayTo } from './ways'

/** How often the nearest rival is picked again. */
const PICK_TICKS = TICKS_PER_SECOND / 4
/** A rival keeps to an errand of this worth, though it is chased. */
const WORTH_A_RISK = 0.1

/** What any bot takes the others to be about, from what they are to itself. */
export function motivesOf({ snakes }: Round, { threats, errands }: Aims): Motive[] {
  return snakes.map(({ id, body }): Motive => {
    if (threats.includes(headOf(body))) return 'chases'
    return errands.some(({ prey }) => prey?.id === id && prey.isTouched) ? 'flees' : undefined
  })
}

/** Puts itself in the nearest rival's place, and works out from the rules what that rival will want. */
export class MindReader {
  /** By snake id. */
  private readonly minds: Mind[] = []
  private rival: SnakeId | undefined

  constructor(private readonly chance: Chance) {}

  /** Call it on every tick. */
  watch(round: Round, me: Snake): void {
    if (round.tick % PICK_TICKS === 0) this.rival = rivalWithin(round, me, Infinity)?.id
    if (this.rival === undefined) return
    this.minds[this.rival] ??= createMind(this.chance, false)
    this.minds[this.rival].ponder(round, round.snakes[this.rival])
  }

  /** The motives, with the rival's put right. `round` is a copy, whose effort the search for a way may spend. */
  corrected(round: Round, me: Snake, motives: Motive[]): Motive[] {
    const { rival } = this
    if (rival === undefined || !round.snakes[rival].alive) return motives
    const { errands, threats } = this.minds[rival].aims(round, round.snakes[rival])
    const errand = errands.at(0)
    if (errand?.prey?.id === me.id) return motives.with(rival, 'chases')
    if (threats.length > 0 && (errand?.worth ?? 0) < WORTH_A_RISK) return motives.with(rival, 'flees')
    const staysPut = errand && !errand.prey && errand.quarry === undefined
    return motives.with(rival, staysPut ? wayTo(round, errand.cells) : undefined)
  }
}
