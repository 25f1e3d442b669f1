import { NO_CELL } from '../../arena/grid'
import { bestBy } from '../../collections'
import { MAX_THINGS } from '../../rules/limits'
import type { Seat } from '../../seats'
import { ANYONE } from '../state/board'
import { afford, COSTS } from '../state/effort'
import { isIn, seatSize } from '../state/standing'
import type { ThingProgram, Round } from '../state/state'
import { TICKS_PER_SECOND } from '../state/time'
import { addThing, countOf, removeThing } from './things'
import { createPlacer, type PlaceThing } from './thing-places'
import { makeThing } from './making'
import { isWithinReach, surveyReach } from './reach'

/** `spawn` is asked 30 times a second. */
const SPAWN_TICKS = TICKS_PER_SECOND / 30

function ownersOf(round: Round, { owner }: ThingProgram): Seat[] {
  if (owner === 'anyone') return [ANYONE]
  const seats = round.seats.filter(isIn)
  const sign = owner === 'largest' ? 1 : -1
  return (owner === 'each' ? seats : bestBy(seats, (seat) => sign * seatSize(round, seat))).map(({ seat }) => seat)
}

function whenFires(round: Round, { index, rearm }: ThingProgram, holds: boolean): boolean {
  if (round.fired[index]) {
    round.fired[index] = rearm ? rearm(round) === 0 : holds
    return false
  }
  round.fired[index] = holds
  return holds
}

/** Above 0 if the rule's trigger fires on this tick; undefined for a rule that keeps its things. */
function askTrigger(round: Round, kind: ThingProgram): number | undefined {
  const { tick } = round
  const { period, when, spawn } = kind
  if (period > 0) return tick > 0 && tick % period === 0 ? 1 : 0
  if (when) return whenFires(round, kind, when(round) !== 0) ? 1 : 0
  if (spawn) return tick % SPAWN_TICKS === 0 ? spawn(round) : 0
  return undefined
}

/** Moves the foods that their eaters can no longer get to, which would otherwise stall the round. */
function fetchStranded(round: Round): void {
  surveyReach(round)
  if (!round.reach) return
  const place = createPlacer(round)
  for (const food of [...round.foods.values()]) {
    if (food.rule === undefined || isWithinReach(round, food.cell, food.owner) || !afford(round, 2 * COSTS.thing))
      continue
    const cell = place(round.program.things[food.rule], food.owner)
    if (cell === NO_CELL) continue
    removeThing(round, food, 'removed')
    addThing(round, { ...food, cell, step: food.step && { ...food.step, from: cell } })
  }
}

/** Asks each kind of thing, in order, whether more are due. */
export function supplyThings(round: Round): void {
  if (round.reachIsStale) fetchStranded(round)
  let place: PlaceThing | undefined
  for (const kind of round.program.things) {
    if (round.effort <= 0) return
    const result = askTrigger(round, kind)
    const opening = round.tick === 0 ? kind.count(round) : 0
    if (result !== undefined && result <= 0 && opening === 0) continue
    const limit = result === undefined ? kind.keep(round) : (kind.rule.most ?? kind.traits.defaults.most)
    if (opening === 0 && kind.owner === 'anyone' && countOf(round, kind.index, ANYONE) >= limit) continue

    for (const owner of ownersOf(round, kind)) {
      const room = limit - countOf(round, kind.index, owner)
      const due = result === undefined ? room : Math.min(1, result, room)
      for (let missing = Math.max(opening, due); missing > 0 && afford(round, COSTS.thing); missing--) {
        if (kind.table !== 'food' && round.things.size >= MAX_THINGS) break
        const cell = (place ??= createPlacer(round))(kind, owner)
        if (cell === NO_CELL) break
        makeThing(round, kind, cell, { owner, result })
      }
    }
  }
}
