import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { parseMessages, type Files } from '../src/core/text/fluent'
import type { Messages } from '../src/core/text/messages'

const TEXT = join('src', 'core', 'text')

function filesOf(language: string): Files {
  const names = readdirSync(join(TEXT, language)).filter((name) => name.endsWith('.ftl'))
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(TEXT, language, name), 'utf8')]))
}

/** Gives the phone's page one JSON file a language. Fluent prints a variable that it is not given as `{$name}`. */
export const phoneWords: Plugin = {
  name: 'phone-words',
  generateBundle() {
    for (const { name: language } of readdirSync(TEXT, { withFileTypes: true }).filter((each) => each.isDirectory())) {
      const { game, phonePage } = parseMessages<Messages>(language, filesOf(language), filesOf('en'))
      const { seats, colors, patterns, patterned } = game
      const source = JSON.stringify({ ...phonePage, seats, colors, patterns, patterned }, (_, value) =>
        typeof value === 'function' ? value({}) : value,
      )
      // The server reads every address in lower case.
      this.emitFile({ type: 'asset', fileName: `${language.toLowerCase()}.json`, source })
    }
  },
}
