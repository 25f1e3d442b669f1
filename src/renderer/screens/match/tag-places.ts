import { bestBy, clamp, range, sumBy } from '../../../core/collections'

export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** `x` and `y` are of its middle. */
export type Box = Point & Size

/** Above, below, beside, and then the corners. */
const WAYS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
]
/** Steps of half its own size that a tag may stand off from its snake. */
const FARTHEST = 6

export function overlapOf(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x)
  const along = (a.height + b.height) / 2 - Math.abs(a.y - b.y)
  return Math.max(0, across) * Math.max(0, along)
}

/** Its point that is nearest. */
export function edgeOf({ x, y, width, height }: Box, to: Point, inset = 0): Point {
  const [across, along] = [width / 2 - inset, height / 2 - inset]
  return { x: clamp(to.x, x - across, x + across), y: clamp(to.y, y - along, y + along) }
}

/** Puts each tag within the room and near its head, `gap` away, where it covers no head, no tag and nothing taken. */
export function placeTags(tags: { head: Box; size: Size }[], room: Box, taken: Box[], gap: number): Box[] {
  const placed: Box[] = []
  const heads = tags.map(({ head }) => ({ ...head, width: head.width + gap, height: head.height + gap }))
  for (const { head, size } of tags) {
    const inside = { ...room, width: room.width - size.width, height: room.height - size.height }
    const places = range(0, FARTHEST).flatMap((steps) =>
      WAYS.map(([across, along]) => {
        const x = head.x + across * (gap + (head.width + size.width * (1 + steps)) / 2)
        const y = head.y + along * (gap + (head.height + size.height * (1 + steps)) / 2)
        return { ...size, ...edgeOf(inside, { x, y }) }
      }),
    )
    const others = [...taken, ...heads, ...placed]
    const clearest = bestBy(places, (place) => {
      const padded = { ...place, width: place.width + gap / 2, height: place.height + gap / 2 }
      return -Math.round(sumBy(others, (other) => overlapOf(padded, other)))
    })
    placed.push(clearest[0])
  }
  return placed
}
