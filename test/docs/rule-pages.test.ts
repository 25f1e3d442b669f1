import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { SCENERIES } from '../../src/core/arena/sceneries'
import { CRASH_CAUSES } from '../../src/core/engine/state/events'
import { BATCH_SETTINGS } from '../../src/core/rules/batch-settings'
import { shelfOf } from '../../src/core/rules/library'
import { RULE_KEYS } from '../../src/core/rules/schema'
import { isLanguageKey } from '../../src/core/rules/translations'
import { FOOD_VARIABLES, ROUND_VARIABLES, SNAKE_VARIABLES } from '../../src/core/rules/variables'
import { BUILT_IN_POWERS, EVENTS, LOOKS, MOTIONS, PLACES, WHO } from '../../src/core/rules/vocabulary'
import { readBundledArenas } from '../../src/main/rule-files'
import { problemsIn, RULES_FOLDER } from '../core/rules/reading'
import { viboras } from '../main/cli/viboras'
import { scratchFolder } from '../main/scratch-folder'

const DOCS = join(RULES_FOLDER, '..', 'docs')
const shelf = shelfOf(readBundledArenas(RULES_FOLDER))
const read = (page: string) => readFileSync(join(DOCS, page), 'utf8')

/** A fence may name the file that later commands use, and say that it is broken on purpose: ```toml a.toml broken */
function blocksOf(page: string) {
  return [...read(page).matchAll(/^```(\w+) ?(\S*)( broken)?\n(.*?)^```$/gms)].map(
    ([, language, file, broken, text]) => ({ language, file, broken, text }),
  )
}

const TOPICS = readdirSync(join(DOCS, 'rules')).map((name) => `rules/${name}`)
const REFERENCE = ['rule-reference.md', ...TOPICS, 'challenges.md']

describe.each(['rule-tutorial.md', ...REFERENCE, 'text.md', 'viboras-bat.md', 'command-line.md'])('%s', (page) => {
  it('has rule files that pass the check, and commands that print what it shows', () => {
    const cwd = scratchFolder()
    const blocks = blocksOf(page)
    expect(blocks.length).toBeGreaterThan(REFERENCE.includes(page) ? 0 : 1)
    for (const { language, file, broken, text } of blocks) {
      if (file) writeFileSync(join(cwd, file), text)
      if (language === 'toml' || language === 'bat') {
        const problems = problemsIn(text, language === 'toml' ? 'example.toml' : 'example.txt', shelf)
        expect(problems.length > 0, `${text}${problems}`).toBe(Boolean(broken))
      }
      for (const call of language === 'console' ? text.split(/^\$ viboras /m).slice(1) : []) {
        const [line, ...shown] = call.split('\n')
        const { stdout, stderr } = viboras(
          line.match(/"[^"]*"|'[^']*'|\S+/g)!.map((word) => word.replace(/^["']|["']$/g, '')),
          { cwd },
        )
        expect(stderr + stdout, line).toBe(shown.join('\n'))
      }
    }
  })
})

it.each(TOPICS)('%s is in the index, and starts with an example', (page) => {
  expect(read('rule-reference.md')).toContain(`](${page})`)
  if (page !== 'rules/fine-points.md') expect(read(page)).toMatch(/^# .+\n\n```toml\n/)
})

const WORDS = [...EVENTS, ...WHO, ...BUILT_IN_POWERS, ...MOTIONS, ...PLACES, ...LOOKS, ...SCENERIES]
const KEYS = [...RULE_KEYS.keys!]
  .flatMap(([name, { keys }]) => (keys ? [...keys.keys()] : [name]))
  .filter((key) => !isLanguageKey(key))

it.each([
  [REFERENCE, [...KEYS, ...ROUND_VARIABLES, ...SNAKE_VARIABLES, ...FOOD_VARIABLES, ...shelf.keys(), ...WORDS]],
  [['viboras-bat.md'], [...BATCH_SETTINGS]],
  [['command-line.md'], [...CRASH_CAUSES]],
])('%s leaves no name out', (pages, names) => {
  const text = pages.map(read).join('')
  expect(names.filter((name) => !new RegExp(`\`"?${name}("?\`| = )`).test(text))).toEqual([])
})
