import { bestBy } from '../collections'
import { MAX_HEIGHT, MAX_WIDTH } from './arena'
import { ARROWS, DIRECTIONS, type Direction } from './direction'

export interface Start {
  x: number
  y: number
  heading: Direction
}

/** What can be wrong with a drawing, and the facts that each message needs. */
export interface MapFaults {
  'map-size': { width: number; height: number; maxWidth: number; maxHeight: number }
  'map-ragged': { found: number; expected: number }
  'map-character': { char: string }
  'portal-unpaired': { letter: string; count: number }
}

type MapFault = { [Code in keyof MapFaults]: { code: Code } & MapFaults[Code] }[keyof MapFaults]

export interface ParsedMap {
  rows: string[]
  /** `at` is an offset in the drawing. */
  faults: { fault: MapFault; at: number }[]
  offsetOf: (x: number, y: number) => number
}

/** The width that most rows have, so that the odd row is the one reported. */
function usualWidth(rows: string[]): number {
  const widths = new Set(rows.map((row) => row.length))
  return bestBy(widths, (width) => rows.filter((row) => row.length === width).length)[0]
}

export function parseMap(drawing: string): ParsedMap {
  const rows: string[] = []
  const rowOffsets: number[] = []
  let lineAt = drawing.search(/\S|$/)
  for (const line of drawing.trim().split('\n')) {
    rows.push(line.trim())
    rowOffsets.push(lineAt + line.search(/\S|$/))
    lineAt += line.length + 1
  }
  const offsetOf = (x: number, y: number): number => rowOffsets[y] + x
  const faults: ParsedMap['faults'] = []

  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0)
  if (widest === 0 || widest > MAX_WIDTH || rows.length > MAX_HEIGHT) {
    const height = widest === 0 ? 0 : rows.length
    faults.push({
      fault: { code: 'map-size', width: widest, height, maxWidth: MAX_WIDTH, maxHeight: MAX_HEIGHT },
      at: offsetOf(0, 0),
    })
    return { rows, faults, offsetOf }
  }

  const expected = usualWidth(rows)
  const portalEnds = new Map<string, number[]>()
  rows.forEach((row, y) => {
    if (row.length !== expected) {
      faults.push({
        fault: { code: 'map-ragged', found: row.length, expected },
        at: offsetOf(Math.min(row.length, expected), y),
      })
    }
    for (const { 0: char, index: x } of row.matchAll(/[^.#<>^v]/gu)) {
      if (/[A-H]/.test(char)) portalEnds.set(char, [...(portalEnds.get(char) ?? []), offsetOf(x, y)])
      else faults.push({ fault: { code: 'map-character', char }, at: offsetOf(x, y) })
    }
  })
  for (const [letter, ends] of portalEnds) {
    if (ends.length !== 2)
      faults.push({ fault: { code: 'portal-unpaired', letter, count: ends.length }, at: ends[2] ?? ends[0] })
  }
  return { rows, faults, offsetOf }
}

/** In reading order. */
export function drawnStarts(rows: readonly string[]): Start[] {
  const width = rows[0].length
  return [...rows.join('').matchAll(/[<>^v]/g)].map(({ 0: arrow, index }) => ({
    x: index % width,
    y: Math.floor(index / width),
    heading: DIRECTIONS[ARROWS.indexOf(arrow)],
  }))
}
