import type { Arena } from '../../core/arena/arena'
import { parseMap } from '../../core/arena/map'
import { pairAt, removeKey, setKey } from './edits'
import { outlineOf, type Outline } from './outline'

/** The faults that a painter makes on its way, and can mend. */
const PAINTABLE = ['portal-unpaired']

function writtenMap(text: string, outline: Outline): string | undefined {
  const pair = pairAt(outline, 'arena.map')
  return pair && text.slice(pair.valueFrom, pair.to)
}

/** The rows of the text's own `map`, even if the rest is broken; `unreadable` if painting would lose part of it. */
export function mapIn(text: string, outline = outlineOf(text)): string[] | 'unreadable' | undefined {
  const written = writtenMap(text, outline)
  if (written === undefined) return undefined
  const drawing = /^("""|'''|"|')([^]*)\1$/.exec(written)?.[2] ?? ''
  const { rows, faults } = parseMap(drawing.replaceAll('\\n', '\n'))
  return faults.every(({ fault }) => PAINTABLE.includes(fault.code)) ? rows : 'unreadable'
}

/** Writes `map`, in place of the keys that cannot go with it. A bundled arena's wrapping edges are kept. */
export function withMap(text: string, { map, wrap }: Pick<Arena, 'map' | 'wrap'>): string {
  const outline = outlineOf(text)
  const indent = /\n([ \t]*)\S/.exec(writtenMap(text, outline) ?? '')?.[1] ?? ''
  const losesEdges = wrap && pairAt(outline, 'arena.name') && !pairAt(outline, 'arena.edges')
  const edged = losesEdges ? setKey(text, 'arena', ['edges', '"wrap"']) : text
  const drawn = setKey(edged, 'arena', ['map', `"""\n${[...map, '"""'].map((row) => indent + row).join('\n')}`])
  return ['name', 'width', 'height'].reduce((rest, key) => removeKey(rest, `arena.${key}`), drawn)
}
