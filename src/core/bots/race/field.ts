import type { Cell, Grid } from '../../arena/grid'

// A round as a race for food: all that a bot needs to play it forward at a hundredth of the engine's cost.
// Times are in ticks from now, and worths in meals.

/** A food, or a spot to wait on. */
export interface Prize {
  cell: Cell
  worth: number
  growth: number
  charges: number
  /** A bit for each racer that may eat it. */
  eaters: number
  expiresAt: number
  /** From each cell, round whatever will not move. */
  steps: Uint8Array
}

export interface Entrant {
  /** Head first. */
  cells: Cell[]
  /** The moves for which a cell stays taken. */
  span: number
  movesAt: number
  /** Ticks a move in Normal. */
  period: number
  sprints: boolean
  charges: number
  /** What its meals are to the first entrant. */
  stake: number
  /** The meals that it lacks to win, and what any meal is worth to it for the speed that it brings. */
  lacks: number
  quickening: number
}

export interface Field {
  grid: Grid
  /** When each cell is free of all but the entrants and the prizes. */
  opensAt: Float32Array
  entrants: Entrant[]
  prizes: Prize[]
  /** Where a racer may wait for the next food. */
  middle: Prize
  mayFlip: boolean
  trailsStay: boolean
  /** The steps to a usual meal, and the worth of the time that one step takes. */
  leg: number
  step: number
  /** The worth of a turbo charge; and to the first entrant, if it has a better use for one. */
  charge: number
  ownCharge: number | undefined
  /** The worth of the next food that anyone may eat, and cells on which it might appear. */
  shared: number
  spots: Cell[]
}

/** What the first entrant means to do. */
export interface Opening {
  /** The food that it goes for, and perhaps the one after that. */
  tour: readonly Prize[]
  sprint: boolean
  flips: boolean
}
