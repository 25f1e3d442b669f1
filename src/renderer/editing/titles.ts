import { LANGUAGE_KEYS } from '../../core/languages'
import { isBatchFile, LONGEST_NAME } from '../../core/rules/read'
import { parseTomlDocument } from '../../core/rules/toml'
import { pairAt, setKey } from './edits'
import { spelt } from './items'
import { outlineOf } from './outline'

const NAME_REMARK = /^([ \t]*rem viboras\.(?:[a-z]{2}(?:-\w+)?\.)?name *= *).*$/gim

/** Names the mode, in every language in which the file does. */
export function withName(text: string, name: string): string {
  const value = spelt(name.slice(0, LONGEST_NAME))
  const named = setKey(text, '', ['name', value])
  const given = LANGUAGE_KEYS.filter((language) => pairAt(outlineOf(named), `${language}.name`))
  return given.reduce((sum, language) => setKey(sum, language, ['name', value]), named)
}

/** After an unclosed text or list there is no telling where the name's line ends, so such a text stays as it is. */
export function renamedText(fileName: string, text: string, name: string): string {
  if (isBatchFile(fileName, text)) return text.replace(NAME_REMARK, (_, head: string) => head + name)
  const { problems } = parseTomlDocument(text)
  return problems.some(({ code }) => code === 'unclosed-text' || code === 'unclosed-list') ? text : withName(text, name)
}

/** A copy of a bundled mode takes the title that its author reads. */
export function withOneTitle(text: string, name: string, description: string): string {
  const named = withName(text, name)
  return description ? setKey(named, '', ['description', spelt(description)]) : named
}
