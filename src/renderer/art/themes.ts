import type { Theme } from '../../core/stored/settings'

export interface Palette {
  /** The two colours of the chequer. */
  floor: [string, string]
  /** Scattered over the floor, as an SVG path in cells. */
  litter?: { color: string; path: string }
  shadow: string
  frame: string
  wall: string
  /** Walls that closed in. */
  ring: string
  bones: string
}

export const PALETTES: Record<Theme, Palette> = {
  night: {
    floor: ['#131a33', '#171f3c'],
    shadow: '#0a0e1f',
    frame: '#3d4a80',
    wall: '#5465a6',
    ring: '#6b3553',
    bones: '#9ea3bb',
  },
  garden: {
    floor: ['#14301f', '#183724'],
    litter: { color: '#245033', path: 'M-.12 .12L-.2-.06M0 .12V-.14M.12 .12L.2-.06' },
    shadow: '#0a1b11',
    frame: '#8a5f3c',
    wall: '#a8754a',
    ring: '#70382e',
    bones: '#b5ad94',
  },
  contrast: {
    floor: ['#000000', '#0d0d0d'],
    shadow: '#000000',
    frame: '#ffffff',
    wall: '#e6e6e6',
    ring: '#9c9c9c',
    bones: '#ffffff',
  },
}
