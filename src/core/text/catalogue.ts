import type { Language } from '../languages'
import { parseMessages, type Files } from './fluent'
import type { Messages } from './messages'

/** All the text that a player reads, in one language. `build/text-types.js` makes its type from the English files. */
export type Catalogue = Messages

const FOLDERS = import.meta.glob<Files>('./*/index.ts', { import: 'FILES' })

/** Holds a language only once `loadCatalogue` has loaded it. */
export const CATALOGUES = {} as Record<Language, Catalogue>

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  const folders = [...new Set([language, 'en'])].map((each) => FOLDERS[`./${each}/index.ts`]())
  const [files, english] = await Promise.all(folders)
  return (CATALOGUES[language] ??= parseMessages<Messages>(language, files, english))
}
