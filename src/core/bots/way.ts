import { MAX_CELLS } from '../arena/arena'
import type { Turn } from '../arena/direction'
import { stepsBetween, type Cell } from '../arena/grid'
import { bestBy } from '../collections'
import { isWall, NO_FOOD, type Board } from '../engine/board'
import type { Snake } from '../engine/snake'
import type { Round } from '../engine/state'
import { cellAfter } from './steering'

// Scratch space: a search ends before the next begins, so all bots share it.
const queue = new Int16Array(MAX_CELLS)
const stepsTo = new Int16Array(MAX_CELLS)
/** A bit for each start that is nearest to the cell. */
const nearest = new Uint8Array(MAX_CELLS)

/** A bit for each of the starts with the shortest walk to a goal; none if walls shut all goals off. */
function nearestStarts(board: Board, starts: Cell[], goals: Cell[]): number {
  const wanted = new Set(goals)
  let [count, found, shortest] = [0, 0, MAX_CELLS]
  function reach(cell: Cell, steps: number, bits: number): void {
    if (nearest[cell] === 0) stepsTo[(queue[count++] = cell)] = steps
    if (stepsTo[cell] === steps) nearest[cell] |= bits
  }

  starts.forEach((cell, index) => reach(cell, 0, 1 << index))
  for (let index = 0; index < count && stepsTo[queue[index]] <= shortest; index++) {
    const cell = queue[index]
    if (board.foodAt[cell] !== NO_FOOD && wanted.has(cell)) [found, shortest] = [found | nearest[cell], stepsTo[cell]]
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      if (!isWall(board, board.neighbours[link])) reach(board.neighbours[link], stepsTo[cell] + 1, nearest[cell])
    }
  }
  for (let index = 0; index < count; index++) nearest[queue[index]] = 0
  return found
}

function stepsToNearest(board: Board, from: Cell, goals: Cell[]): number {
  let steps = MAX_CELLS
  for (const goal of goals) steps = Math.min(steps, stepsBetween(board, from, goal))
  return steps
}

/** Of these turns, those that lead soonest to one of these foods: round walls and through portals, but over bodies. */
export function turnsToward(round: Round, snake: Snake, turns: Turn[], foods: Cell[]): Turn[] {
  const { board } = round
  if (turns.length < 2 || foods.length === 0) return turns
  const cellOf = (turn: Turn): number => cellAfter(round, snake, turn)
  // With nothing but floor, the walk is as long as the distance.
  if (board.floorCount === board.terrain.length) {
    return bestBy(turns, (turn) => -stepsToNearest(board, cellOf(turn), foods))
  }
  const found = nearestStarts(board, turns.map(cellOf), foods)
  return found === 0 ? turns : turns.filter((_, index) => (found >> index) & 1)
}
