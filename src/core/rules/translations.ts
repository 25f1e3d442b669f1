// A table with words for players may hold those words again under a language's key: `label`, and `fr.label`.
import { LANGUAGE_KEYS, languageKeyOf } from '../languages'

export type Texts<Key extends string> = { [Each in Key]?: string }
/** The types name only `es`, and it stands for every language's key. */
export type Translations<Key extends string> = { es?: Texts<Key> }
export type Translatable<Key extends string> = Texts<Key> & Translations<Key>

export const isLanguageKey = (key: unknown): boolean => LANGUAGE_KEYS.some((each) => each === key)

/** A key as it was typed, but without a language's country, so that `[pt-BR]` is `[pt]`. */
export function withoutCountry(key: string): string {
  return /^[a-z]{2}[-_]([a-z]{2}|\d{3})$/.test(key) && isLanguageKey(languageKeyOf(key)) ? languageKeyOf(key) : key
}

/** Whether a key is the code of any language, also of one that the game does not speak. */
export function isLanguageCode(key: string): boolean {
  const [, language] = /^([a-z]{2})(?:[-_](?:[a-z]{2,4}|\d{3}))?$/.exec(key) ?? []
  return !!language && !!new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language)
}

/** A table of the same for every language, without those for which it is undefined. */
export function perLanguage<Value>(make: (key: string) => Value | undefined): { es?: Value } {
  return Object.fromEntries(LANGUAGE_KEYS.map((key) => [key, make(key)]).filter(([, value]) => value !== undefined))
}

export function translationOf<Key extends string>(table: Translations<Key>, key: string): Texts<Key> | undefined {
  return table[key as 'es']
}

/** One key's words as they are written first, and in every translation. */
export function inEveryLanguage<Key extends string>(table: Translatable<NoInfer<Key>>, key: Key): string[] {
  const tables: (Texts<Key> | undefined)[] = [table, ...LANGUAGE_KEYS.map((each) => translationOf(table, each))]
  return tables.flatMap((texts) => texts?.[key] ?? [])
}

/** A name made from the names of these parts, and made again for each language in which one of them has its own. */
export function composedName(
  parts: readonly Translatable<'name'>[],
  make: (names: string[]) => string,
): { name: string; es?: { name: string } } {
  const nameIn = (key: string): string => make(parts.map((part) => translationOf(part, key)?.name ?? part.name ?? ''))
  const isGiven = (key: string): boolean => parts.some((part) => translationOf(part, key)?.name)
  return { name: nameIn(''), ...perLanguage((key) => (isGiven(key) ? { name: nameIn(key) } : undefined)) }
}

/** The table under another name, with the rest of its translations. */
export function retitled<Titled extends Translatable<'name'>>(
  titled: Titled,
  title: ReturnType<typeof composedName>,
): Titled & { name: string } {
  const translations = perLanguage((key) => {
    const own = translationOf(title, key)
    return own && { ...translationOf(titled, key), ...own }
  })
  return { ...titled, ...translations, name: title.name }
}
