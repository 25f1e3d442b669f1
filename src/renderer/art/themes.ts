import type { Theme } from '../../core/stored/settings'

export interface Palette {
  /** The two colours of the chequer. */
  floor: [string, string]
  /** What the middle of the floor is lit toward. */
  light?: string
  /** Scattered over the floor in turn, as SVG paths in cells. All are too dull to be taken for food. */
  litter: { color: string; width: number; path: string }[]
  /** How strongly a head lights the floor, from 0 to 1. */
  halo: number
  shadow: string
  frame: string
  wall: string
  /** Engraved on each cell of a wall, as an SVG path in cells. */
  grain?: string
  /** Walls that closed in. */
  ring: string
  bones: string
  /** Walls that rules placed. */
  block: string
}

export const PALETTES: Record<Theme, Palette> = {
  night: {
    floor: ['#0f1530', '#131a39'],
    light: '#3446a8',
    litter: [
      { color: '#2c3a78', width: 0.05, path: 'M-.13 0H.13M0-.13V.13' },
      { color: '#2c3a78', width: 0.09, path: 'M-.2 .15v0M.18-.2v0' },
    ],
    halo: 0.26,
    shadow: '#0a0e1f',
    frame: '#4a5aa6',
    wall: '#5a6cba',
    grain: 'M-.26 .04L.02-.24M.02 .12L.24-.1',
    ring: '#6b3553',
    bones: '#9ea3bb',
    block: '#8f8bb8',
  },
  garden: {
    floor: ['#10271b', '#132e1f'],
    light: '#47702a',
    litter: [
      { color: '#2d5c36', width: 0.07, path: 'M-.12 .16L-.24-.08M0 .16V-.2M.12 .16L.24-.08' },
      { color: '#285232', width: 0.2, path: 'M-.11 .05v0M.11 .05v0M0-.13v0' },
      { color: '#2d5c36', width: 0.07, path: 'M-.26 .3L-.32 .1M-.16 .3L-.1 .06M.2-.1L.26-.3' },
      { color: '#3c4a38', width: 0.16, path: 'M-.16 .1h.12M.18-.06v0' },
    ],
    halo: 0.22,
    shadow: '#0a1b11',
    frame: '#9a683e',
    wall: '#b07a4a',
    grain: 'M-.34-.24H.12M-.08-.04H.34M-.3 .16H.04',
    ring: '#70382e',
    bones: '#b5ad94',
    block: '#949c90',
  },
  contrast: {
    floor: ['#000000', '#0d0d0d'],
    litter: [],
    halo: 0,
    shadow: '#000000',
    frame: '#ffffff',
    wall: '#e6e6e6',
    ring: '#9c9c9c',
    bones: '#ffffff',
    block: '#d0d0d0',
  },
}
