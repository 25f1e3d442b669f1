export const SEATS = [1, 2, 3, 4] as const

export type Seat = (typeof SEATS)[number]
