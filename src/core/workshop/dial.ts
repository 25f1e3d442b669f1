import { clamp } from '../collections'
import { keyInfoAt } from '../rules/document'
import type { Span } from './outline'
import { lineEnd, lineStart, pathIn, startScan, tableStart, tokensOf } from './scanner'

/** The value on a line, and what could be written in its place. */
export interface Dial extends Span {
  turns: { label: string; insert: string }[]
}

/** Big enough to be felt in play, and round. */
const stepAt = (number: number): number => (number < 20 ? 1 : number < 100 ? 5 : number < 1000 ? 10 : 500)

/** For a line that gives one key a plain number, a flag or one of its words. */
export function dialAt(source: string, at: number): Dial | undefined {
  const [start, end] = [lineStart(source, at), lineEnd(source, at)]
  const [, lead, value] = /^(\s*[\w.]+\s*=\s*)(\d+|true|false|"[a-z-]*")\s*(?:#|$)/.exec(source.slice(start, end)) ?? []
  if (!value) return undefined
  const span = { from: start + lead.length, to: start + lead.length + value.length }
  const scan = startScan()
  for (const { from } of tokensOf(source, scan, tableStart(source, at))) if (from >= span.from) break

  const accepts = keyInfoAt(pathIn(scan))?.accepts
  if (accepts?.type === 'flag') return { ...span, turns: ['true', 'false'].map((label) => ({ label, insert: label })) }
  if (accepts?.type === 'word')
    return { ...span, turns: accepts.words.map((label) => ({ label, insert: `"${label}"` })) }
  if ((accepts?.type !== 'number' && accepts?.type !== 'formula') || !/^\d/.test(value)) return undefined
  const { low = 0, high = Number.MAX_SAFE_INTEGER } = accepts
  const number = Number(value)
  const turn = (label: string, to: number): Dial['turns'][number] => ({ label, insert: String(clamp(to, low, high)) })
  return { ...span, turns: [turn('−', number - stepAt(number - 1)), turn('+', number + stepAt(number))] }
}
