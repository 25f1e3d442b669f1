export const LANGUAGES = ['en', 'es'] as const

export type Language = (typeof LANGUAGES)[number]

/** The first of the system's locales that the game speaks, or English. */
export function languageFor(locales: readonly string[]): Language {
  return locales.flatMap((locale) => LANGUAGES.filter((language) => locale.split(/[-_]/)[0] === language))[0] ?? 'en'
}
