import type { Text } from '@codemirror/state'
import { computed, signal } from '@preact/signals'
import { openArena } from '../../../../core/arena/arena'
import { DEFAULT_HEIGHT, DEFAULT_WIDTH } from '../../../../core/rules/schema'
import { mapIn, withMap } from '../../../editing/map-text'
import { paint, type Point, type Tool } from '../../../editing/painting'
import { lastGood, verdict } from '../checker'
import { rewrite } from '../editor/view'
import { doc, source } from '../sheet'

export const tool = signal<Tool>('wall')
export const mirrored = signal(true)

/** The map with the stroke that is being drawn. */
const stroke = signal<string[] | undefined>(undefined)
/** What was last written, shown until the check has read it back. */
const written = signal<{ rows: string[]; doc: Text } | undefined>(undefined)

/** A text without a map of its own starts from the arena that it plays on. */
export const arena = computed(() => lastGood.value?.mode.arenas[0] ?? openArena(DEFAULT_WIDTH, DEFAULT_HEIGHT))
export const shownRows = computed(() => {
  const latest = written.value?.doc === doc.value ? written.value.rows : verdict.value?.map
  return stroke.value ?? latest ?? arena.value.map
})

/** Changes the map as the text has it this instant, without writing it yet. */
export function sketch(change: (rows: string[]) => string[]): void {
  const rows = stroke.value ?? mapIn(source.value) ?? arena.value.map
  if (rows !== 'unreadable') stroke.value = change(rows)
}

export function dab(points: Point[], using = tool.value): void {
  const fits = (rows: string[], [x, y]: Point): boolean => rows[y]?.[x] !== undefined
  sketch((rows) =>
    paint(
      rows,
      using,
      points.filter((point) => fits(rows, point)),
      mirrored.value,
    ),
  )
}

/** Writes the stroke into the text, as one step of its history. */
export function commit(): void {
  const rows = stroke.value
  stroke.value = undefined
  if (!rows || String(rows) === String(shownRows.value)) return
  rewrite((text) => withMap(text, { map: rows, wrap: arena.value.wrap }))
  written.value = { rows, doc: doc.value }
}
