/** In the order in which a pad learns them. */
export const PAD_CONTROLS = ['up', 'down', 'left', 'right', 'confirm', 'back', 'pause', 'gearUp', 'gearDown'] as const
export type PadControl = (typeof PAD_CONTROLS)[number]

/** A button, an axis pushed toward one end, or a hat (a D-pad on one axis) at one of its values. */
export type PadSource = { button: number } | { axis: number; end: -1 | 1 } | { hat: number; at: number }

export type PadLayout = Partial<Record<PadControl, PadSource[]>>

export const MOST_PAD_LAYOUTS = 16
export const LONGEST_PAD_MAKE = 100
