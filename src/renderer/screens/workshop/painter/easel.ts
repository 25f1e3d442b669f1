import type { Text } from '@codemirror/state'
import { computed, signal } from '@preact/signals'
import type { Arena } from '../../../../core/arena/arena'
import { withMap, type Canvas } from '../../../editing/map-text'
import { paint, type Point, type Tool } from '../../../editing/painting'
import { verdict } from '../checker'
import { rewrite } from '../editor/view'
import { doc } from '../sheet'

export const tool = signal<Tool>('wall')
export const mirrored = signal(true)

/** The map with the stroke that is being drawn. */
const stroke = signal<string[] | undefined>(undefined)
/** What was last written, shown until the check has read it back. */
const written = signal<{ canvas: Canvas; doc: Text } | undefined>(undefined)

export const canvas = computed((): Canvas => {
  const known = written.value?.doc === doc.value ? written.value.canvas : (verdict.value?.canvas ?? 'unknown')
  return typeof known === 'string' || !stroke.value ? known : { ...known, map: stroke.value }
})

/** Changes the map without writing it yet. Typing that has not been checked may have changed the arena, so it waits. */
export function sketch(change: (rows: string[]) => string[]): void {
  const isCurrent = [written.value?.doc, verdict.value?.doc].includes(doc.value)
  if (isCurrent && typeof canvas.value !== 'string') stroke.value = change(canvas.value.map)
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

/** Makes this the text's only arena, as one step of its history. */
export function write({ map, wrap }: Pick<Arena, 'map' | 'wrap'>): void {
  rewrite((text) => withMap(text, { map, wrap }))
  written.value = { canvas: { map, wrap, arenas: 1 }, doc: doc.value }
}

export function commit(): void {
  const map = stroke.value
  stroke.value = undefined
  const before = canvas.value
  if (map && typeof before !== 'string' && String(map) !== String(before.map)) write({ ...before, map })
}
