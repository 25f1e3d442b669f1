// The words of a rule file in a reader's language: the file's own translation, or else the catalogue's.
import { languageKeyOf, type Language } from '../languages'
import { translationOf, type Texts, type Translatable } from '../rules/translations'
import { CATALOGUES } from './catalogue'

/** What stands between the names of a mode and its twists, or of the parts of the game of the day. */
const BETWEEN_NAMES = /( [+·] )/

/**
 * A line's id in bundled.ftl: its first words and a hash of them all. So a copy of a bundled file, or a replay of one,
 * keeps the translation of every line that is unchanged, and a line that changes never shows a stale one.
 */
export function lineId(english: string): string {
  let hash = 0
  for (let at = 0; at < english.length; at++) hash = (hash * 31 + english.charCodeAt(at)) % 1_679_609
  const words = english.toLowerCase().match(/[a-z]+/g) ?? ['line']
  return [...words.slice(0, 4), hash.toString(36)].join('-')
}

/** Words that no bundled file has come back as they are. */
export function bundledLine(english: string, language: Language): string {
  if (language === 'en') return english
  const line = CATALOGUES[language].bundled[lineId(english)] ?? english
  // Fluent prints a variable that it is not given as `{$hits}`, and the rules fill in `{hits}`.
  return typeof line === 'string' ? line : line({}).replaceAll('{$', '{')
}

/** Empty if the table has no such words. */
export function wordsOf<Key extends string>(table: Translatable<NoInfer<Key>>, key: Key, language: Language): string {
  const own = translationOf(table, languageKeyOf(language))?.[key]
  const written = (table as Texts<Key>)[key]
  if (key !== 'name') return own || (written ? bundledLine(written, language) : '')
  const parts = (own || written || '').split(BETWEEN_NAMES)
  return own && parts.length === 1 ? own : parts.map((part) => bundledLine(part, language)).join('')
}
