import { MAX_CELLS } from '../../arena/arena'
import { FAR, stepsBetween, type Cell } from '../../arena/grid'
import { isSolid, isWall, NO_SNAKE } from '../../engine/state/board'
import { headOf } from '../../engine/state/body'
import type { Snake } from '../../engine/state/snake'
import type { Round } from '../../engine/state/state'
import type { Aims } from '../insight/aims'

/** Steps from a cell to some place. */
export type Way = (from: Cell) => number

// Scratch space: a search ends before the next begins, so all bots share it.
const queue = new Int16Array(MAX_CELLS)

/** The steps to these cells: round walls, solid things, shunned cells and trails that stay, and through portals. FAR if shut off. */
export function wayTo(round: Round, cells: readonly Cell[], shunned?: Uint8Array): Way {
  const { board } = round
  const trailsStay = round.rules.snakes.tail === 'stays'
  const isOpenGround = board.floorCount === board.terrain.length && !shunned && !trailsStay && !round.rules.thing
  if (isOpenGround && cells.length === 1) return (from) => stepsBetween(board, from, cells[0])
  const steps = stepsOver(round, cells, shunned)
  return (from) => steps[from]
}

/** The same, for every cell. It spends the round's effort, so give it a copy. */
export function stepsOver(round: Round, cells: readonly Cell[], shunned?: Uint8Array): Uint8Array {
  const { board } = round
  const trailsStay = round.rules.snakes.tail === 'stays'
  const steps = new Uint8Array(board.terrain.length).fill(FAR)
  let count = 0
  for (const cell of cells) if (steps[cell] === FAR) steps[(queue[count++] = cell)] = 0
  for (let index = 0; index < count; index++) {
    const cell = queue[index]
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const next = board.neighbours[link]
      if (isWall(board, next) || steps[next] !== FAR) continue
      steps[next] = Math.min(FAR - 1, steps[cell] + 1)
      // A head may stand on such a cell, so it has its steps, but no way leads on through it.
      if (!shunned?.[next] && !isSolid(board, next) && !(trailsStay && board.snakeAt[next] !== NO_SNAKE))
        queue[count++] = next
    }
  }
  round.effort -= count >> 1
  return steps
}

/** The shunned cells; or none, if the first errand lies behind them. Playing forward may find a safe way to cross. */
export function shunnedOnTheWay(round: Round, { body }: Snake, { errands, shunned }: Aims): Uint8Array | undefined {
  if (!shunned || errands.length === 0) return shunned
  return wayTo(round, errands[0].cells, shunned)(headOf(body)) === FAR ? undefined : shunned
}
