/// <reference types="vite/types/importMeta.d.ts" />

/** The name of a folder in text/, such as `es` or `pt-BR`. */
export type Language = string

export const LANGUAGES: Language[] = Object.keys(import.meta.glob('./text/*/index.ts')).map(
  (path) => path.split('/')[2],
)

/** A locale without its country: `pt` for `pt-BR`. A rule file gives a translation under this key. */
export const languageKeyOf = (locale: string): string => locale.split(/[-_]/)[0].toLowerCase()

export const LANGUAGE_KEYS = [...new Set(LANGUAGES.map(languageKeyOf))]

/** A language's name in that language, such as "español". */
export function ownNameOf(language: Language): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
}

/** The nearest to the first of these locales that the game speaks, or English. */
export function languageFor(locales: readonly string[]): Language {
  const nearest = (locale: string): Language[] => [
    ...LANGUAGES.filter((language) => language.toLowerCase() === locale.toLowerCase().replace('_', '-')),
    ...LANGUAGES.filter((language) => languageKeyOf(language) === languageKeyOf(locale)),
  ]
  return locales.flatMap(nearest)[0] ?? 'en'
}
