import { dot, gridY, plot, rectY, ruleY, type PlotOptions } from '@observablehq/plot'
import type { Statistics } from '../../../core/stats/statistics'
import { text } from '../../services/settings'
import { formatClock } from '../../services/words'
import { histogramOf, scatterOf } from './chart-data'

const CLOCK_STEPS = [1, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200]
const MOST_TICKS = 7

const wholeOnly = (value: number): string => (Number.isInteger(value) ? String(value) : '')

function draw({ x, y, marks = [] }: PlotOptions): Element {
  const chart = plot({
    width: 600,
    height: 440,
    marginTop: 36,
    marginRight: 26,
    marginBottom: 54,
    marginLeft: 58,
    x: { tickSize: 0, tickPadding: 10, labelAnchor: 'center', labelArrow: 'none', ...x },
    y: { tickSize: 0, tickPadding: 8, labelArrow: 'none', nice: true, ticks: 5, tickFormat: wholeOnly, ...y },
    marks: [gridY({ ticks: 5, stroke: 'var(--line)', strokeOpacity: 1 }), ...marks, ruleY([0])],
  })
  // The page's content policy allows no inline style sheet; archive.css stands in for it.
  chart.querySelector('style')?.remove()
  chart.ariaHidden = 'true'
  return chart
}

export function scoreByTime(statistics: Statistics): Element {
  const words = text.value.match
  const points = scatterOf(statistics)
  const longest = Math.max(1, ...points.map(({ seconds }) => seconds))
  const step = CLOCK_STEPS.find((each) => longest / each < MOST_TICKS) ?? longest
  const ticks = Array.from({ length: Math.ceil(longest / step) + 1 }, (_, index) => index * step)
  const r = points.length > 200 ? 3 : 6
  return draw({
    x: { label: words.time, domain: [0, ticks.at(-1)], ticks, tickFormat: (each) => formatClock(Math.round(each)) },
    y: { label: words.score, ...(points.every(({ score }) => score === 0) && { domain: [0, 1] }) },
    marks: [dot(points, { x: 'seconds', y: 'score', r, fill: 'var(--accent)', fillOpacity: 0.75 })],
  })
}

export function scoreHistogram({ scores }: Statistics): Element {
  const { match, records } = text.value
  const bars = histogramOf(scores)
  const edges = [...bars.map(({ from }) => from), bars[bars.length - 1].to]
  return draw({
    x: { label: match.score, ticks: edges.filter((_, index) => edges.length < 9 || index % 2 === 0), tickFormat: 'd' },
    y: { label: records.statistics.totals.games },
    marks: [
      rectY(bars, { x1: 'from', x2: 'to', y: 'games', fill: 'var(--bars)', insetLeft: 2, insetRight: 2, ry2: 5 }),
    ],
  })
}
