import { roundsWon, type Match } from '../../core/engine/match'
import { hasOneSide } from '../../core/engine/outcome'
import { SEATS } from '../../core/seats'
import { faded, fill, fitting, INK, line, mixed, oval, PAPER, placed, textWidth, write, type Pen } from '../art/art'
import { GAME_NAME, LOGO_SNAKE } from '../art/logo'
import { SEAT_LOOKS } from '../art/seat-looks'
import type { HudFigures, SeatFigures } from '../play/hud-figures'

/** A clip is laid out on a sheet of this size, whatever its own. */
export const SHEET = { width: 1280, height: 720, header: 92, margin: 12 }

/** What a clip says, in the player's language. */
export interface ClipWords {
  nameOf(seat: number): string
  /** Under the logo. */
  subtitle(figures: HudFigures): string
  /** Over the foot of the board; empty for none. */
  caption(match: Match): string
}

const CARD = { width: 236, height: 68, gap: 10, padding: 14, corner: 14 }
const MIDDLE_WIDTH = SHEET.width - 2 * (SHEET.margin + 2 * (CARD.width + CARD.gap))
const MOST_PIPS = 5
const [PANEL, LINE, DIM] = ['#192142', '#39457a', '#aeb8e6']

function rounded(x: number, y: number, width: number, height: number, corner: number): Path2D {
  const path = new Path2D()
  path.roundRect(x, y, width, height, corner)
  return path
}

function paintLogo(pen: Pen): void {
  const size = 44
  let x = (-textWidth(pen, GAME_NAME) * size) / 2
  for (const [index, letter] of [...GAME_NAME].entries()) {
    const { color } = SEAT_LOOKS[SEATS[index % SEATS.length]]
    const width = textWidth(pen, letter) * size
    placed(pen, x + width / 2, size / 20, 1, () => write(pen, letter, size, mixed(color, INK, 0.55)))
    placed(pen, x + width / 2, 0, 1, () => write(pen, letter, size, color))
    x += width
  }
  placed(pen, -LOGO_SNAKE.width / 4, size * 0.4, 1 / 2, () => {
    for (const { path, color, width, dashes = [] } of LOGO_SNAKE.strokes) {
      pen.setLineDash(dashes)
      line(pen, color, width, path)
    }
  })
}

function paintCard(pen: Pen, match: Match, figures: SeatFigures, name: string): void {
  const { seat, status, goal } = figures
  const { color, mark } = SEAT_LOOKS[seat]
  const { width, height, padding } = CARD
  const card = rounded(0, 0, width, height, CARD.corner)
  pen.globalAlpha = status === 'out' ? 0.5 : 1
  pen.clip(card)
  fill(pen, PANEL, card)
  if (goal) fill(pen, color, rounded(0, height - 6, (width * Math.max(0, goal.reached)) / goal.target, 6, 0))

  const { seats, rules } = match.setup
  const figure = String(goal?.reached ?? figures[seats.length === 1 ? 'score' : rules.round.rank_by])
  const number = fitting(pen, figure, 42, width / 3)
  placed(pen, width - padding - number.width / 2, 32, 1, () => write(pen, figure, number.size, PAPER))

  const { wins } = rules.round
  const pips = hasOneSide(match.round) || wins === 1 || wins > MOST_PIPS ? 0 : wins
  const [left, y] = [padding + 28, pips > 0 ? 24 : 32]
  const label = fitting(pen, name, 27, width - left - padding - number.width - CARD.gap)
  placed(pen, padding + 10, y, 10, () => fill(pen, color, mark))
  placed(pen, left + label.width / 2, y, 1, () => write(pen, name, label.size, color))
  for (let pip = 0; pip < pips; pip++)
    oval(pen, pip < roundsWon(match, seat) ? color : LINE, left + 6 + pip * 16, 49, 5.5)
}

/** Each seat's name and figure, with the logo between them. */
export function paintHeader(pen: Pen, match: Match, figures: HudFigures, words: ClipWords): void {
  const half = Math.ceil(figures.seats.length / 2)
  figures.seats.forEach((each, index) => {
    const step = CARD.width + CARD.gap
    const x = (index - half) * step + (index < half ? -MIDDLE_WIDTH / 2 : MIDDLE_WIDTH / 2 + CARD.gap)
    placed(pen, SHEET.width / 2 + x, SHEET.margin, 1, () => paintCard(pen, match, each, words.nameOf(each.seat)))
  })
  placed(pen, SHEET.width / 2, 28, 1, () => paintLogo(pen))
  const subtitle = words.subtitle(figures)
  const { size } = fitting(pen, subtitle, 19, MIDDLE_WIDTH - CARD.gap)
  placed(pen, SHEET.width / 2, 78, 1, () => write(pen, subtitle, size, DIM))
}

export function paintCaption(pen: Pen, caption: string, isOnTop: boolean): void {
  const { size, width } = fitting(pen, caption, 30, SHEET.width - 120)
  placed(pen, SHEET.width / 2, isOnTop ? SHEET.header + 54 : SHEET.height - 62, 1, () => {
    fill(pen, faded(INK, 0.85), rounded(-width / 2 - 24, -27, width + 48, 54, 27))
    write(pen, caption, size, PAPER)
  })
}
