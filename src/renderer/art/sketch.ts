import { pointOf } from '../../core/arena/grid'
import { cellsOf } from '../../core/engine/body'
import type { Round } from '../../core/engine/state'
import { line, oval, PAPER, placed, type Pen } from './art'
import { monsterArt } from './creatures'
import { foodArt } from './foods'
import { SEAT_LOOKS } from './seat-looks'

/** Foods and monsters are drawn larger than life, to be seen in a small picture. */
const ENLARGED = 1.4

/** What stands on the board, simply enough for a thumbnail. */
export function sketchRound(pen: Pen, { board, snakes, foods, monsters, rules }: Round): void {
  const middleOf = (cell: number): number[] => pointOf(board, cell).map((at) => at + 0.5)
  const stamp = (cell: number, paint: (pen: Pen) => void): void => {
    const [x, y] = middleOf(cell)
    placed(pen, x, y, ENLARGED, () => paint(pen))
  }
  for (const { cell, kind, value, owner, rule } of foods.values()) {
    const color = rule === undefined ? undefined : rules.food[rule].color
    stamp(cell, foodArt({ kind, value, seat: owner, color }).paint)
  }
  for (const { seat, body } of snakes.filter(({ alive }) => alive)) {
    const points = cellsOf(body).map(middleOf)
    // The line is broken where the body goes through a portal or a wrapping edge.
    const steps = points.map(([x, y], index) => {
      const [lastX, lastY] = points[Math.max(0, index - 1)]
      return `${Math.abs(x - lastX) + Math.abs(y - lastY) === 1 ? '' : `M${x} ${y}`}L${x} ${y}`
    })
    const [x, y] = points[0]
    line(pen, SEAT_LOOKS[seat].color, 0.85, steps.join(''))
    oval(pen, SEAT_LOOKS[seat].color, x, y, 0.7)
    oval(pen, PAPER, x, y, 0.3)
  }
  for (const { cell } of monsters) stamp(cell, monsterArt(0, 0).paint)
}
