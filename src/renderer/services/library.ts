import { signal } from '@preact/signals'
import type { Library } from '../../core/rules/library'
import { language } from './settings'

/** Undefined until the main process has read the rule files. */
export const library = signal<Library | undefined>(undefined)

export async function readLibrary(): Promise<void> {
  const first = await window.viboras.readLibrary()
  library.value ??= first
}

interface Titled {
  name?: string
  description?: string
  es?: { name?: string; description?: string }
}

/** A mode's or an arena's own words, in the player's language where the file has them. */
export function titleOf(titled: Titled): { name: string; description: string } {
  const local = language.value === 'es' ? titled.es : undefined
  return { name: local?.name || titled.name || '', description: local?.description || titled.description || '' }
}
