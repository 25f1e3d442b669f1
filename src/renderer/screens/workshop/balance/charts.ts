import { range } from '../../../../core/collections'
import type { Report } from '../../../../core/simulation/report'
import type { Catalogue } from '../../../../core/text/catalogue'

export interface Bar {
  /** From 0 to 1. */
  share: number
  figure: string
  /** How far chance alone may have moved the share. */
  margin?: number
}

export interface Chart {
  id: 'wins' | 'lengths' | 'endings' | 'crashes' | 'foods' | 'rules'
  title: string
  /** This run's bar and the previous run's, where each has one. */
  rows: { label: string; now?: Bar; before?: Bar }[]
}

type Bars = [label: string, bar: Bar][]

const MOST_BANDS = 5
const BAND_SECONDS = [1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1800]

function percent(count: number, total: number, { screens }: Catalogue): Bar {
  const share = total > 0 ? count / total : 0
  return { share, figure: screens.percent({ amount: Math.round(share * 100) }) }
}

function sharesOf<Key extends string>(counts: Record<Key, number>, names: Record<Key, string>, text: Catalogue): Bars {
  const entries = Object.entries(counts) as [Key, number][]
  const total = entries.reduce((sum, [, count]) => sum + count, 0)
  return entries.map(([key, count]) => [names[key], percent(count, total, text)])
}

/** Both runs are cut into the same bands of time. */
function lengthBars(reports: Report[], text: Catalogue): (report: Report) => Bars {
  const longest = Math.max(...reports.map(({ longestSeconds }) => longestSeconds))
  const band = BAND_SECONDS.find((each) => longest < each * MOST_BANDS) ?? Math.ceil((longest + 1) / MOST_BANDS)
  return ({ roundSeconds, rounds }) =>
    range(0, Math.floor(longest / band)).map((index) => [
      `${index * band}–${(index + 1) * band} s`,
      percent(roundSeconds.filter((seconds) => Math.floor(seconds / band) === index).length, rounds, text),
    ])
}

/** A report as bar charts, with the previous one's bars beside its own. */
export function chartsOf(now: Report, before: Report | undefined, text: Catalogue): Chart[] {
  const { charts, start } = text.workshop.balance
  const { columns, endings, causes, figures, outOf } = text.report
  const chart = (id: Chart['id'], title: string, barsOf: (report: Report) => Bars): Chart => {
    const [ours, theirs] = [new Map(barsOf(now)), new Map(before && barsOf(before))]
    const labels = [...new Set([...ours.keys(), ...theirs.keys()])]
    const rows = labels.map((label) => ({ label, now: ours.get(label), before: theirs.get(label) }))
    const hidesEmpty = id === 'endings' || id === 'crashes'
    return { id, title, rows: hidesEmpty ? rows.filter((row) => row.now?.share || row.before?.share) : rows }
  }
  const winBars = ({ starts, draws, rounds }: Report): Bars => [
    ...starts.map((each): Bars[number] => [
      start({ start: each.start }),
      { ...percent(each.wins, rounds, text), margin: each.margin },
    ]),
    [figures.draws, percent(draws, rounds, text)],
  ]
  const foodBars = ({ foods }: Report): Bars =>
    foods.map(({ rule, kind, made, eaten }) => [
      `${rule}. ${text.foods.names[kind]}`,
      { ...percent(eaten, made, text), figure: outOf({ count: eaten, total: made }) },
    ])
  const ruleBars = ({ rules }: Report): Bars =>
    rules.map(({ rule, event, fired }) => [
      `${rule}. ${event}`,
      { ...percent(fired, Math.max(...rules.map((each) => each.fired)), text), figure: String(fired) },
    ])
  return [
    chart('wins', charts.wins, (report) => (report.seats.length > 1 ? winBars(report) : [])),
    chart('lengths', charts.lengths, lengthBars(before ? [now, before] : [now], text)),
    chart('endings', columns.ending, (report) => sharesOf(report.endings, endings, text)),
    chart('crashes', columns.cause, (report) => sharesOf(report.crashes, causes, text)),
    chart('foods', charts.foods, foodBars),
    chart('rules', charts.rules, ruleBars),
  ].filter(({ rows }) => rows.length > 0)
}
