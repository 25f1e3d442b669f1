import { ownNameOf } from '../languages'
import type { KeyPath } from '../rules/schema'
import { isLanguageKey } from '../rules/translations'
import type { Catalogue } from './catalogue'

/** What a key of a rule file is for. */
export function aboutKey(path: readonly string[], { keys, workshop }: Catalogue): string {
  const language = path.find(isLanguageKey)
  return language ? workshop.help.translation({ language: ownNameOf(language) }) : keys[path.join('.') as KeyPath]
}
