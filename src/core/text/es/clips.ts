import type { Highlight } from '../../replay/highlights'
import type { clips as english } from '../en/clips'

function highlight(kind: Highlight['kind'], name: string, other?: string): string {
  switch (kind) {
    case 'knockout':
      return `${name} elimina a ${other ?? 'un rival'}`
    case 'escape':
      return other ? `${name} esquiva a ${other} por un pelo` : `${name} se salva por un pelo`
    case 'comeback':
      return other ? `${name} remonta y adelanta a ${other}` : `${name} remonta`
  }
}

export const clips: typeof english = {
  highlight,
}
