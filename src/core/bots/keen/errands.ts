import { cellsAround, stepsBetween } from '../../arena/grid'
import { bitFor } from '../../engine/floor/zone-cells'
import { isOpenTo, isReservedAgainst } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import { givesCharge } from '../hard/appetite'
import type { Aims, Errand } from '../insight/aims'
import type { Wish } from '../insight/weigh'
import { stepsToNearest } from '../way'

/** The steps within which cells are claimed, and the cells that one claim leads on to. A rival's are taken on the way. */
const CLAIM = { steps: 8, cells: 10, ofRivals: 0.9 }

/** Where cells have owners and standing somewhere pays: the cells nearby that are not yet the snake's. */
export function claimsOf(round: Round, snake: Snake, wishes: readonly Wish[]): Errand[] {
  const { board, zones, program } = round
  const zone = zones.find((_, index) => program.zones[index].rule.owned)
  const worth = CLAIM.cells * Math.max(0, ...wishes.map(({ venture, worth }) => (venture.type === 'stand' ? worth : 0)))
  if (!zone || worth === 0) return []
  const [head, mine] = [headOf(snake.body), bitFor(round, zone, snake.seat)]
  const open = cellsAround(board, head, CLAIM.steps).filter(
    (cell) => !(zone.mask[cell] & mine) && isOpenTo(board, cell, snake.seat),
  )
  const claims = [
    { key: 'claim', cells: open, worth },
    { key: 'seize', cells: open.filter((cell) => zone.mask[cell]), worth: CLAIM.ofRivals * worth },
  ]
  return claims
    .filter(({ cells }) => cells.length > 0)
    .map((claim) => ({ ...claim, steps: stepsToNearest(board, head, claim.cells), paysForSpeed: true }))
}

/** A turbo charge halves the time of the next errand. It is worth a whole one where that runs away, or Turbo is kept. */
export function chargesFor({ errands, threats }: Aims, round: Round, snake: Snake, isKept: boolean): Errand[] {
  const { board, foods } = round
  const errand = errands.at(0)
  if (!errand || errand.isMeal || errand.isAimed || (errand.dueAt ?? Infinity) < Infinity || threats.length > 0)
    return []
  const worth = isKept || errand.quarry !== undefined ? errand.worth : errand.worth / 2
  return [...foods.values()]
    .filter((food) => !isReservedAgainst(board, food.cell, snake.seat) && givesCharge(round, food))
    .map(({ cell }) => ({
      key: `charge ${cell}`,
      cells: [cell],
      worth,
      steps: stepsBetween(board, headOf(snake.body), cell),
    }))
}
