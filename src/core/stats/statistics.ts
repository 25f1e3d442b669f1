import { firstOfEach, sumBy } from '../collections'
import { secondsIn, TICKS_PER_SECOND } from '../engine/time'
import type { GameEntry } from '../stored/history'
import { countsForPlayers, personKey, type Person } from './records'

/** What is left out, or is not in the history, becomes the mode last played and everybody. */
export interface StatisticsChoice {
  modeId?: string
  /** A `personKey`. */
  person?: string
}

export interface Statistics extends StatisticsChoice {
  /** Those that people have played, the latest first. */
  modes: Pick<GameEntry, 'modeId' | 'mode'>[]
  /** Those who have played the chosen mode. */
  people: Person[]
  /** Side by side: one item for each time that a chosen person played the mode. */
  scores: number[]
  seconds: number[]
  /** Of those games, each counted once however many people were in it. */
  played: { games: number; seconds: number }
}

/** A file that was dropped on the window and then kept is one mode: the player's own of that name. */
function filedUnder(games: GameEntry[]): (game: GameEntry) => string {
  const own = games.filter(({ modeId }) => modeId.startsWith('player/'))
  const kept = new Map(own.map(({ mode, modeId }) => [mode.name, modeId]))
  return ({ modeId, mode }) => (modeId.startsWith('opened/') && kept.get(mode.name)) || modeId
}

export function statisticsOf(history: readonly GameEntry[], choice: StatisticsChoice): Statistics {
  const games = history.filter((game) => countsForPlayers(game) && game.seats.some(({ bot }) => !bot)).reverse()
  const modeIdOf = filedUnder(games)
  const modes = firstOfEach(games, modeIdOf).map((game) => ({ modeId: modeIdOf(game), mode: game.mode }))
  const modeId = (modes.find((each) => each.modeId === choice.modeId) ?? modes.at(0))?.modeId
  const turns = games
    .filter((game) => modeIdOf(game) === modeId)
    .flatMap((game) => game.seats.filter(({ bot }) => !bot).map((seat) => ({ game, seat, key: personKey(seat) })))
  const person = turns.find(({ key }) => key === choice.person)?.key
  const chosen = turns.filter(({ key }) => person === undefined || key === person)
  const played = new Set(chosen.map(({ game }) => game))
  return {
    modeId,
    person,
    modes,
    people: firstOfEach(turns, ({ key }) => key).map(({ seat: { seat, name } }) => ({ seat, name })),
    scores: chosen.map(({ seat }) => seat.score),
    seconds: chosen.map(({ game }) => game.ticks / TICKS_PER_SECOND),
    played: { games: played.size, seconds: secondsIn(sumBy(played, ({ ticks }) => ticks)) },
  }
}

export function totalsOf({ scores, played }: Statistics): Record<'games' | 'best' | 'mean' | 'seconds', number> {
  return {
    ...played,
    best: scores.reduce((best, score) => Math.max(best, score), -Infinity),
    mean: Math.round(sumBy(scores, Number) / scores.length),
  }
}
