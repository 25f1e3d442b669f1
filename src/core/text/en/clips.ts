import type { Highlight } from '../../replay/highlights'

function highlight(kind: Highlight['kind'], name: string, other?: string): string {
  switch (kind) {
    case 'knockout':
      return `${name} knocks out ${other ?? 'a rival'}`
    case 'escape':
      return other ? `${name} dodges ${other} by a hair` : `${name} escapes by a hair`
    case 'comeback':
      return other ? `${name} comes back to overtake ${other}` : `${name} comes from behind`
  }
}

export const clips = {
  highlight,
}
