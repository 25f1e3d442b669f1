import { fill, placed, type Pen } from './art'
import { SEAT_LOOKS } from './seat-looks'

export function paintMark(pen: Pen, seat: number, color: string, radius: number, x = 0, y = 0): void {
  placed(pen, x, y, radius, () => fill(pen, color, SEAT_LOOKS[seat].mark))
}
