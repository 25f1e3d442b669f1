import { DOOR, pointOf } from '../../core/arena/grid'
import { lampsOf } from '../../core/engine/scripting/sight'
import { cellsOf } from '../../core/engine/state/body'
import type { Round } from '../../core/engine/state/state'
import { isLarge, kindOf } from '../../core/engine/state/things'
import { fill, line, oval, PAPER, placed, type Context2D } from './art'
import { blockArt, gateArt } from './blocks'
import { coatsOf } from './coats'
import { DUSK, nightCanvas, nightCellPx, paintNight } from './night'
import { paintColorOf } from './paint'
import { lookOfZone } from './power-looks'
import type { Palette } from './sceneries/palette'
import { lookIn } from './round-looks'
import { thingArt } from './things'

/** Foods and small things are drawn larger than life, to be seen in a small picture. */
const ENLARGED = 1.4
/** A little over a cell, so that no seam shows between two. */
const CELL = 'M-.55-.55H.55V.55H-.55Z'

/** What stands on the board, simply enough for a thumbnail. */
export function sketchRound(ctx: Context2D, round: Round, { block }: Palette): void {
  const { board, snakes, foods, walls, zones, program } = round
  const middleOf = (cell: number): number[] => pointOf(board, cell).map((at) => at + 0.5)
  const stamp = (cell: number, paint: (ctx: Context2D) => void, scale = ENLARGED): void => {
    const [x, y] = middleOf(cell)
    placed(ctx, x, y, scale, () => paint(ctx))
  }
  coatsOf(round).forEach((coat, cell) => coat && stamp(cell, () => fill(ctx, paintColorOf(coat), CELL), 1))
  for (const cell of walls.keys()) stamp(cell, blockArt(block, false).paint, 1)
  zones.forEach(({ cells }, index) => {
    const { paint } = gateArt(lookOfZone(program.zones[index].rule, index).color)
    for (const cell of cells) if (board.terrain[cell] === DOOR) stamp(cell, paint, 1)
  })
  for (const food of foods.values()) stamp(food.cell, thingArt(round, food).paint)
  for (const { seat, body } of snakes.filter(({ alive }) => alive)) {
    const points = cellsOf(body).map(middleOf)
    // The line is broken where the body goes through a portal or a wrapping edge.
    const steps = points.map(([x, y], index) => {
      const [lastX, lastY] = points[Math.max(0, index - 1)]
      return `${Math.abs(x - lastX) + Math.abs(y - lastY) === 1 ? '' : `M${x} ${y}`}L${x} ${y}`
    })
    const [x, y] = points[0]
    line(ctx, lookIn(round, seat).color, 0.85, steps.join(''))
    oval(ctx, lookIn(round, seat).color, x, y, 0.7)
    oval(ctx, PAPER, x, y, 0.3)
  }
  for (const thing of round.things.values()) {
    const [[x, y], kind] = [pointOf(board, thing.cell), kindOf(round, thing)]
    const scale = isLarge(kind) || kind.meets === 'block' ? 1 : ENLARGED
    placed(ctx, x + kind.width / 2, y + kind.height / 2, scale, () => thingArt(round, thing).paint(ctx))
  }
  const lamps = lampsOf(round)
  if (!lamps) return
  const night = nightCanvas(board, nightCellPx(board))
  const pools = lamps.map(({ cell, radius }) => ({ x: middleOf(cell)[0], y: middleOf(cell)[1], radius }))
  paintNight(night, nightCellPx(board), pools, DUSK)
  ctx.drawImage(night, 0, 0, board.width, board.height)
}
