import { range, sumBy } from '../collections'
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

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>()
  for (const item of items) if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item)
  return [...firsts.values()]
}

export function statisticsOf(history: readonly GameEntry[], choice: StatisticsChoice): Statistics {
  const games = history.filter((game) => countsForPlayers(game) && game.seats.some(({ bot }) => !bot)).reverse()
  const modes = firstOfEach(games, (game) => game.modeId).map(({ modeId, mode }) => ({ modeId, mode }))
  const modeId = (modes.find((each) => each.modeId === choice.modeId) ?? modes.at(0))?.modeId
  const turns = games
    .filter((game) => game.modeId === modeId)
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

/** Dots nearer than this share of a chart's side would hide one another. */
const SCATTER_CELLS = 50
const MOST_BARS = 14

/** The games as points, without those that would lie on an earlier one. */
export function scatterOf(statistics: Statistics): { score: number; seconds: number }[] {
  const { scores, seconds } = statistics
  const cellIn = (values: number[]): ((value: number) => number) => {
    const span = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1)
    return (value) => Math.round((value / span) * SCATTER_CELLS)
  }
  const [row, column] = [cellIn(scores), cellIn(seconds)]
  const points = scores.map((score, index) => ({ score, seconds: seconds[index] }))
  return firstOfEach(points, (point) => `${row(point.score)} ${column(point.seconds)}`)
}

/** Bars of one round width, from the lowest score to the highest. A bar holds `from` and not `to`. */
export function histogramOf(scores: readonly number[]): { from: number; to: number; games: number }[] {
  const sorted = scores.toSorted((a, b) => a - b)
  const [low, high] = [Math.min(0, sorted[0]), sorted[sorted.length - 1]]
  const least = Math.max(1, (high - low + 1) / MOST_BARS)
  const power = 10 ** Math.floor(Math.log10(least))
  const width = [1, 2, 5].map((digit) => digit * power).find((each) => each >= least) ?? 10 * power
  const first = Math.floor(low / width)
  const bars = range(first, Math.floor(high / width)).map((each) => ({
    from: each * width,
    to: (each + 1) * width,
    games: 0,
  }))
  for (const score of scores) bars[Math.floor(score / width) - first].games++
  return bars
}
