import type { Text } from '@codemirror/state'
import { computed, signal } from '@preact/signals'
import type { Arena } from '../../../../core/arena/arena'
import type { ZoneRule } from '../../../../core/rules/schema'
import { withMap, type Canvas } from '../../../editing/map-text'
import { brushesFor, withBoxes, zonedMap } from '../../../editing/painted-zones'
import { paint, type Point, type Tool } from '../../../editing/painting'
import { freeName, takenNames } from '../../../editing/things'
import { things, verdict } from '../checker'
import { rewrite } from '../editor/view'
import { doc, words } from '../sheet'

export const tool = signal<Tool>('wall')
export const mirrored = signal(true)

/** The map with the stroke that is being drawn. */
const stroke = signal<string[] | undefined>(undefined)
/** What was last written, shown until the check has read it back. */
const written = signal<{ canvas: Canvas; zones: ZoneRule[]; doc: Text } | undefined>(undefined)
const unread = computed(() => (written.value?.doc === doc.value ? written.value : undefined))

export const zones = computed(
  (): ZoneRule[] =>
    unread.value?.zones ?? things.value.flatMap(({ sort, keys }) => (sort === 'zone' ? [keys as ZoneRule] : [])),
)
export const brushes = computed(() => {
  const taken = takenNames({ things: things.value, variables: verdict.value?.variables ?? [] })
  for (const { name = '' } of zones.value) taken.add(name)
  return brushesFor(zones.value, freeName(words.value.painter.zoneName, taken))
})
/** The place among the zones of the one to paint. */
export const wantedZone = signal(0)
export const brush = computed(
  () => brushes.value.find(({ index }) => index === wantedZone.value) ?? brushes.value.at(0),
)

export const canvas = computed((): Canvas => {
  const known = unread.value?.canvas ?? verdict.value?.canvas ?? 'unknown'
  return typeof known === 'string' ? known : { ...known, map: stroke.value ?? withBoxes(known.map, brushes.value) }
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
      brush.value?.sign ?? '.',
    ),
  )
}

/** Makes this the text's only arena, as one step of its history. */
export function write({ map, wrap, look }: Omit<Arena, 'id'>): void {
  const zoned = zonedMap(map, brushes.value, zones.value)
  rewrite((text) => withMap(zoned.edit(text), { map: zoned.map, wrap, look }))
  written.value = { canvas: { map: zoned.map, wrap, look, arenas: 1 }, zones: zoned.zones, doc: doc.value }
}

export function commit(): void {
  const map = stroke.value
  stroke.value = undefined
  const before = canvas.value
  if (map && typeof before !== 'string' && String(map) !== String(before.map)) write({ ...before, map })
}
