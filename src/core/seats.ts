export const SEATS = [1, 2, 3, 4] as const
export const MAX_SEATS: number = SEATS.length

export type Seat = (typeof SEATS)[number]
