import type { Language } from '../languages'
import type { Finding, FindingCode, FindingMessages } from '../simulation/findings'
import type { Report, Wins } from '../simulation/report'
import { CATALOGUES } from './catalogue'

/** Words and figures, ready to show. The first column names each row. */
export interface ReportTable {
  id: 'seats' | 'rounds' | 'endings' | 'crashes' | 'foods' | 'rules'
  columns: string[]
  rows: string[][]
}

export function describeFinding<Code extends FindingCode>(finding: Finding<Code>, language: Language = 'en'): string {
  const { findings } = CATALOGUES[language].report
  const fair = ({ of, equals }: { of: number; equals: number }): number => Math.round(of / equals)
  const messages: FindingMessages = {
    ...findings,
    'seat-favoured': (facts) => findings['seat-favoured']({ ...facts, fair: fair(facts) }),
    'start-favoured': (facts) => findings['start-favoured']({ ...facts, fair: fair(facts) }),
  }
  return messages[finding.code](finding)
}

/** The report's figures in one language. Tables with no rows are left out. */
export function tablesOf(report: Report, language: Language = 'en'): ReportTable[] {
  const text = CATALOGUES[language].report
  const { columns, figures } = text
  const number = (value: number): string => value.toLocaleString(language)
  const share = ({ share, margin }: Wins): string =>
    `${CATALOGUES[language].screens.percent({ amount: Math.round(share * 100) })} ± ${Math.ceil(margin * 100)}`
  const outOf = (wins: Wins & { rounds: number }): string =>
    wins.rounds > 0 ? `${text.outOf({ count: wins.wins, total: wins.rounds })} (${share(wins)})` : '–'
  const counted = <Key extends string>(counts: Record<Key, number>, names: Record<Key, string>): string[][] =>
    (Object.keys(counts) as Key[]).filter((key) => counts[key] > 0).map((key) => [names[key], number(counts[key])])

  const contest = [
    [figures.draws, number(report.draws)],
    [figures.leadChanges, number(report.leadChanges)],
    [figures.comebacks, outOf(report.comebacks)],
    [figures.waiting, outOf(report.waiting)],
    [figures.starts, report.starts.map(({ wins }) => number(wins)).join(' / ')],
  ]
  const tables: ReportTable[] = [
    {
      id: 'seats',
      columns: [columns.seat, columns.wins, columns.share, columns.medianSize, columns.medianScore],
      rows: report.seats.map((seat) => [
        `${seat.seat} ${text.skills[seat.bot]}`,
        number(seat.wins),
        share(seat),
        number(seat.medianSize),
        number(seat.medianScore),
      ]),
    },
    {
      id: 'rounds',
      columns: [columns.rounds, number(report.rounds)],
      rows: [
        [figures.medianLength, `${number(report.medianSeconds)} s`],
        [figures.lengths, `${number(report.shortestSeconds)}–${number(report.longestSeconds)} s`],
        ...(report.seats.length > 1 ? contest : []),
      ],
    },
    { id: 'endings', columns: [columns.ending, columns.rounds], rows: counted(report.endings, text.endings) },
    { id: 'crashes', columns: [columns.cause, columns.crashes], rows: counted(report.crashes, text.causes) },
    {
      id: 'foods',
      columns: [columns.food, columns.made, columns.eaten],
      rows: report.foods.map(({ rule, kind, made, eaten }) => [`${rule} ${kind}`, number(made), number(eaten)]),
    },
    {
      id: 'rules',
      columns: [columns.rule, columns.fired],
      rows: report.rules.map(({ rule, event, fired }) => [`${rule} ${event}`, number(fired)]),
    },
  ]
  return tables.filter(({ rows }) => rows.length > 0)
}

function formatTable({ columns, rows }: ReportTable): string {
  const lines = [columns, ...rows]
  const widths = columns.map((_, column) => Math.max(...lines.map((line) => line[column].length)))
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  return lines.map((line) => line.map(pad).join('   ')).join('\n')
}

/** For a terminal. */
export function formatReport(report: Report): string {
  const text = CATALOGUES.en.report
  const findings = report.findings.map((finding) => `- ${describeFinding(finding)}`)
  return [
    text.heading({ mode: report.mode, count: report.rounds, seed: report.seed }),
    ...tablesOf(report).map(formatTable),
    text.marginNote,
    findings.length > 0 ? [`${text.looksWrong}:`, ...findings].join('\n') : text.allWell,
  ].join('\n\n')
}
