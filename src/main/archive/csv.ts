import { stringify } from 'csv-stringify/sync'
import { secondsIn } from '../../core/engine/time'
import { dayOf } from '../../core/stats/day'
import type { GameEntry, SeatResult } from '../../core/stored/history'

type Cell = string | number | boolean | undefined

/** Local time, in the one form that spreadsheets of every language take for a date. */
function formatMoment(date: Date): string {
  return `${dayOf(date)} ${date.toTimeString().slice(0, 8)}`
}

const COLUMNS: Record<string, (game: GameEntry, seat: SeatResult) => Cell> = {
  date: (game) => formatMoment(new Date(game.startedAt)),
  mode: (game) => game.mode.name,
  player: (_, seat) => seat.name,
  bot: (_, seat) => seat.bot,
  seat: (_, seat) => seat.seat,
  score: (_, seat) => seat.score,
  length: (_, seat) => seat.length,
  seconds: (game) => secondsIn(game.ticks),
  won: (_, seat) => seat.won,
  rounds_won: (_, seat) => seat.roundsWon,
  rounds: (game) => game.rounds,
  seats: (game) => game.seats.length,
  speed: (game) => game.speed,
  finished: (game) => game.finished,
  taken_over: (game) => game.takenOver ?? false,
  game_of_the_day: (game) => game.day,
  mode_file: (game) => game.modeId,
  game_id: (game) => game.id,
}

/** Where a comma marks decimals, spreadsheets expect semicolons between cells. Linux has locales such as `C`. */
function delimiterFor(locale: string): string {
  const [region = 'en'] = /^[a-z]{2,3}\b(-[A-Z]{2}\b)?/.exec(locale) ?? []
  return (0.5).toLocaleString(region).includes(',') ? ';' : ','
}

/** One row for each seat of each game. */
export function formatCsv(games: readonly GameEntry[], locale: string): string {
  const cells = Object.values(COLUMNS)
  const rows = games.flatMap((game) => game.seats.map((seat) => cells.map((cellOf) => cellOf(game, seat))))
  return stringify([Object.keys(COLUMNS), ...rows], {
    bom: true,
    delimiter: delimiterFor(locale),
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
    cast: {
      // A score below zero is a number, not a formula.
      number: (value) => ({ value: String(value), escape_formulas: false }),
      boolean: (value) => (value ? '1' : '0'),
    },
  })
}
