import { firstOfEach, sumBy } from '../collections'
import { secondsIn, TICKS_PER_SECOND } from '../engine/state/time'
import { personIdOf, type PersonId } from '../people/person'
import { composedName } from '../rules/translations'
import type { GameEntry } from '../stored/history'
import { countsForPlayers, type SignedSeat } from './records'

/** What is left out, or is not in the history, becomes the mode last played and everybody. */
export interface StatisticsChoice {
  modeId?: string
  person?: PersonId
}

export interface Statistics extends StatisticsChoice {
  /** Those that people have played, the latest first. */
  modes: Pick<GameEntry, 'modeId' | 'mode'>[]
  /** Those who have played the chosen mode. */
  people: SignedSeat[]
  /** Side by side: one item for each game of the mode with a chosen person in it. Of several, the best scores. */
  scores: number[]
  seconds: number[]
  played: { games: number; seconds: number }
}

/** A game under twists is stored as `Classic + Fangs`. */
export function untwisted(mode: GameEntry['mode']): GameEntry['mode'] {
  return composedName([mode], ([joined]) => joined.split(' + ')[0])
}

/** A file that was dropped on the window and then kept is one mode: the player's own of that name. */
export function filedUnder(games: GameEntry[]): (game: GameEntry) => string {
  const own = games.filter(({ modeId }) => modeId.startsWith('player/'))
  const kept = new Map(own.map(({ mode, modeId }) => [untwisted(mode).name, modeId]))
  return ({ modeId, mode }) => (modeId.startsWith('opened/') && kept.get(untwisted(mode).name)) || modeId
}

export function statisticsOf(history: readonly GameEntry[], choice: StatisticsChoice): Statistics {
  const games = history.filter((game) => countsForPlayers(game) && game.seats.some(({ bot }) => !bot)).reverse()
  const modeIdOf = filedUnder(games)
  const modes = firstOfEach(games, modeIdOf).map((game) => ({ modeId: modeIdOf(game), mode: untwisted(game.mode) }))
  const modeId = (modes.find((each) => each.modeId === choice.modeId) ?? modes.at(0))?.modeId
  const turns = games
    .filter((game) => modeIdOf(game) === modeId)
    .flatMap((game) => game.seats.filter(({ bot }) => !bot).map((seat) => ({ game, seat, key: personIdOf(seat) })))
  const person = turns.find(({ key }) => key === choice.person)?.key
  const chosen = turns.filter(({ key }) => person === undefined || key === person)
  const bests = new Map<GameEntry, number>()
  for (const { game, seat } of chosen) bests.set(game, Math.max(seat.score, bests.get(game) ?? -Infinity))
  const played = [...bests.keys()]
  return {
    modeId,
    person,
    modes,
    people: firstOfEach(turns, ({ key }) => key).map(({ seat: { seat, person, name } }) => ({ seat, person, name })),
    scores: [...bests.values()],
    seconds: played.map(({ ticks }) => ticks / TICKS_PER_SECOND),
    played: { games: played.length, seconds: secondsIn(sumBy(played, ({ ticks }) => ticks)) },
  }
}

export function totalsOf({ scores, played }: Statistics): Record<'games' | 'best' | 'mean' | 'seconds', number> {
  return {
    ...played,
    best: scores.reduce((best, score) => Math.max(best, score), -Infinity),
    mean: Math.round(sumBy(scores, Number) / scores.length),
  }
}
