import { LISTED_TABLES } from '../../core/rules/toml-diagnosis'
import { lineEnd, lineStart, startScan, tokensOf } from '../../core/rules/toml-tokens'
import type { Named } from '../../core/rules/vocabulary'
import { outlineOf, type Outline, type PairSpan, type Span } from './outline'

/** A line to write: a key, its value as TOML spells it, and a comment. */
export type Entry = [key: string, value: string, comment?: string]
export type Repeated = Named | 'monster' | 'on'

const COMMENT_COLUMN = 20

export function replaced(text: string, { from, to }: Span, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to)
}

export function inserted(text: string, at: number, insert: string): string {
  return replaced(text, { from: at, to: at }, insert)
}

function lineOf([key, value, comment]: Entry): string {
  const pair = `${key} = ${value}`
  return comment ? `${pair.padEnd(COMMENT_COLUMN - 1)} # ${comment}` : pair
}

/** Where the comments right above a line begin, since they belong to that line. */
export function aboveComments(text: string, at: number): number {
  let start = lineStart(text, at)
  while (start > 0 && /^\s*#/.test(text.slice(lineStart(text, start - 1), start))) start = lineStart(text, start - 1)
  return start
}

/** Adds a paragraph above the given table, or else at the end. */
function withBlock(text: string, block: string, before?: Span): string {
  if (before) return inserted(text, aboveComments(text, before.from), `${block}\n\n`)
  return `${text.trimEnd()}${text.trim() ? '\n\n' : ''}${block}\n`
}

export function addBelow(text: string, { to }: Span, entry: Entry): string {
  return inserted(text, lineEnd(text, to), `\n${lineOf(entry)}`)
}

export function pairAt({ pairs }: Outline, path: string): PairSpan | undefined {
  return pairs.find((pair) => pair.path === path)
}

/** Gives a key this value wherever the file has it or would have it. Nothing else changes, comments included. */
export function setKey(text: string, table: string, entry: Entry): string {
  const [key, value, comment] = entry
  const outline = outlineOf(text)
  const { tables, pairs } = outline
  const path = table ? `${table}.${key}` : key

  const present = pairAt(outline, path)
  if (present) {
    const note = comment && present.to === lineEnd(text, present.to) ? `   # ${comment}` : ''
    return replaced(text, { from: present.valueFrom, to: present.to }, value + note)
  }
  const header = tables.find(({ name }) => name === table)
  if (header) return addBelow(text, header, entry)
  const braces = pairAt(outline, table)
  if (braces) {
    const isEmpty = !pairs.some((pair) => pair.path.startsWith(`${table}.`))
    return inserted(text, braces.valueFrom + 1, ` ${key} = ${value}${isEmpty ? ' ' : ','}`)
  }
  const topLevel = pairs.filter((pair) => pair.table === '' && !pair.inline)
  const sibling = topLevel.findLast((pair) => !table || pair.path.startsWith(`${table}.`))
  if (sibling) return addBelow(text, sibling, [path, value, comment])
  if (!table) return withBlock(text, lineOf(entry), tables.at(0))
  const firstRepeated = tables.find(({ name }) => LISTED_TABLES.includes(name))
  return withBlock(text, `[${table}]\n${lineOf(entry)}`, firstRepeated)
}

function commentsIn(part: string): string[] {
  return [...tokensOf(part, startScan())].flatMap(({ kind, from, to }) =>
    kind === 'comment' ? [part.slice(from, to)] : [],
  )
}

export function removeKey(text: string, path: string): string {
  const pair = pairAt(outlineOf(text), path)
  return pair ? removeSpan(text, pair) : text
}

/** Comments a key out, so that it is easy to bring back. A key that has no line to itself is removed. */
export function setAside(text: string, path: string): string {
  const pair = pairAt(outlineOf(text), path)
  const isOneLine = pair && !pair.inline && pair.to <= lineEnd(text, pair.from)
  return isOneLine ? inserted(text, pair.from, '# ') : removeKey(text, path)
}

/** Removes a pair, a header or an item in braces. Comments on its line, or inside it, stay. */
export function removeSpan(text: string, pair: Span): string {
  const to = pair.to + text.slice(pair.to).search(/[^ \t,]|$/)
  const start = lineStart(text, pair.from)
  const kept = commentsIn(text.slice(pair.from, pair.to)).map((comment) => `${comment}\n`)
  const isAlone = text.slice(start, pair.from).trim() === '' && to === lineEnd(text, to)
  return replaced(text, isAlone ? { from: start, to: to + 1 } : { from: pair.from, to }, kept.join(''))
}

/** For a file that writes `food = [{ … }, { … }]`. The new item goes last, since their order decides the draws. */
function addItem(text: string, list: PairSpan, heading: string, entries: Entry[]): string {
  const item = `${heading && `  # ${heading}\n`}  { ${entries.map(([key, value]) => `${key} = ${value}`).join(', ')} },\n`
  const written = text.slice(list.valueFrom, list.to)
  const items = written.startsWith('[') ? written.slice(1, -1) : written
  const withComma = items.replace(/\}(?=(?:\s|#[^\n]*(?:\n|$))*$)/, '},').trimEnd()
  return replaced(text, { from: list.valueFrom, to: list.to }, `[${withComma}\n${item}]`)
}

/** Adds a `[[food]]` or the like after the last of its kind, or else above the rules. The heading may be empty. */
export function addTable(text: string, name: Repeated, heading: string, entries: Entry[]): string {
  const outline = outlineOf(text)
  const list = pairAt(outline, name)
  if (list) return addItem(text, list, heading, entries)

  const last = outline.items.findLast((item) => item.name === name)
  // The reader forgives a lone `[food]`, but TOML allows no second one after it.
  if (last && !text.startsWith('[[', last.from)) {
    const header = { from: last.from, to: text.indexOf(']', last.from) + 1 || last.to }
    return addTable(replaced(text, header, `[[${name}]]`), name, heading, entries)
  }
  const block = [...(heading ? [`# ${heading}`] : []), `[[${name}]]`, ...entries.map(lineOf)].join('\n')
  const next = outline.tables.find((table) => (last ? table.from >= last.to : table.name === 'on'))
  return withBlock(text, block, next)
}

/** The whole lines that differ between two texts, as one change to the first. */
export function changeBetween(before: string, after: string): Span & { insert: string } {
  const shortest = Math.min(before.length, after.length)
  let same = 0
  while (same < shortest && before[same] === after[same]) same++
  const from = lineStart(before, same)
  let tail = 0
  while (tail < shortest - from && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) }
}
