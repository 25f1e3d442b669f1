import type { Language } from '../languages'

/** What `Intl` is asked for. The game's English is British, with the day first and no comma before "and". */
export const localeOf = (language: Language): string => (language === 'en' ? 'en-GB' : language)

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

/** As briefly as the language lists things: in English, with commas alone. */
export function listed(items: readonly string[], language: Language): string {
  return new Intl.ListFormat(localeOf(language), { style: 'narrow' }).format(items)
}
