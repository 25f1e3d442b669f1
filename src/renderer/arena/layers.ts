import type { Container } from 'pixi.js'
import type { Brush, Disc } from './brush'

/** All that moves. Each renderer has its own, because what is cheap on one is dear on the other. */
export interface Layers extends Pick<Brush, 'under' | 'ink' | 'over'> {
  readonly view: Container
  /** Forgets the last frame. */
  wipe(): void
}

/** The way from one disc to the other, and the angle from it at which the outline round both touches them. */
export function coneOf(a: Disc, b: Disc): { along: number; spread: number } {
  const slope = (a.radius - b.radius) / (Math.hypot(b.x - a.x, b.y - a.y) || 1e-6)
  return { along: Math.atan2(b.y - a.y, b.x - a.x), spread: Math.acos(Math.max(-0.99, Math.min(0.99, slope))) }
}
