import type { Container, Graphics } from 'pixi.js'
import { TAU, type Pen } from '../art/art'
import type { Brush, Disc } from './brush'

/** All that moves. Each renderer has its own, because what is cheap on one is dear on the other. */
export interface Layers extends Pick<Brush, 'under' | 'ink' | 'over'> {
  readonly view: Container
  /** Forgets the last frame. */
  wipe(): void
}

export function traceCone(path: Pen | Graphics, a: Disc, b: Disc, scale: number): void {
  const along = Math.atan2(b.y - a.y, b.x - a.x)
  const slope = (a.radius - b.radius) / (Math.hypot(b.x - a.x, b.y - a.y) || 1e-6)
  const spread = Math.acos(Math.max(-0.99, Math.min(0.99, slope)))
  path.beginPath()
  path.arc(b.x * scale, b.y * scale, b.radius * scale, along - spread, along + spread)
  path.arc(a.x * scale, a.y * scale, a.radius * scale, along + spread, along - spread + TAU)
  path.closePath()
}
