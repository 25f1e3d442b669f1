import { firstOfEach, range } from '../../../core/collections'
import type { Statistics } from '../../../core/stats/statistics'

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
