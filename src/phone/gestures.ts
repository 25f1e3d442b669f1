export type Way = 'up' | 'left' | 'down' | 'right'
export type Style = 'zones' | 'swipes'

export interface Point {
  x: number
  y: number
}

export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** In CSS pixels: about four millimetres. */
const SWIPE = 22
/** A moving thumb must favour an axis by this much, so that a diagonal does not chatter. */
const CLEARLY = 1.4

function wayOf(x: number, y: number, lead: number): Way | undefined {
  if (Math.abs(x) >= Math.abs(y) * lead) return x > 0 ? 'right' : 'left'
  if (Math.abs(y) >= Math.abs(x) * lead) return y > 0 ? 'down' : 'up'
  return undefined
}

/** One thumb, from when it lands until it lifts. It can turn again and again without lifting. */
export class Stroke {
  private last: Way | undefined

  constructor(
    private readonly style: Style,
    private readonly box: Box,
    private from: Point,
  ) {}

  /** A zone answers at once. */
  land(): Way | undefined {
    return this.style === 'zones' ? this.fresh(this.zoneAt(this.from, 1)) : undefined
  }

  move(to: Point): Way | undefined {
    const [x, y] = [to.x - this.from.x, to.y - this.from.y]
    if (Math.hypot(x, y) < SWIPE) return undefined
    const way = this.style === 'zones' ? this.zoneAt(to, CLEARLY) : wayOf(x, y, this.last ? CLEARLY : 1)
    this.from = to
    return this.fresh(way)
  }

  /** The box's diagonals part the four. */
  private zoneAt({ x, y }: Point, lead: number): Way | undefined {
    const { left, top, width, height } = this.box
    return wayOf((x - left) / width - 0.5, (y - top) / height - 0.5, lead)
  }

  private fresh(way: Way | undefined): Way | undefined {
    if (!way || way === this.last) return undefined
    return (this.last = way)
  }
}
