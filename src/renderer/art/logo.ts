import { SEAT_LOOKS } from './seat-looks'

export const GAME_NAME = 'Víboras'

const BODY = 'M12 26H70Q84 26 94 18T120 10H176Q192 10 202 18T228 26H282'
const { color } = SEAT_LOOKS[1]

/** The snake under the name, as round-ended strokes. */
export const LOGO_SNAKE = {
  width: 320,
  height: 42,
  strokes: [
    { path: 'M298 26h12m0 0 5-4m-5 4 5 4', color: '#ff5468', width: 2.2 },
    { path: BODY, color, width: 16 },
    { path: BODY, color: '#b8890a', width: 5, dashes: [0, 20] },
    { path: 'M284 26h4', color, width: 22 },
    { path: 'M288 21v0m0 10v0', color: '#fff', width: 9 },
    { path: 'M290 21v0m0 10v0', color: '#0b1020', width: 4.5 },
  ],
}
