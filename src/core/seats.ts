export const SEATS = [1, 2, 3, 4] as const
export const MAX_SEATS: number = SEATS.length

/** One of SEATS, or 0 where no seat is meant: a wild snake's, or the owner of a food for anyone. */
export type Seat = number
