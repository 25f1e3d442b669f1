// Every line of the bundled files that a player can read, as the English bundled.ftl holds them.
import { relative } from 'node:path'
import { DAILY_GOAL } from '../../src/core/challenge/daily'
import { keysOfType } from '../../src/core/rules/formulas'
import { shelfOf } from '../../src/core/rules/library'
import { LOOKS } from '../../src/core/rules/vocabulary'
import { lineId } from '../../src/core/text/rule-words'
import { readRuleFile, ruleFilesIn } from '../../src/main/rule-files'
import { arenas, FOLDER as RULES } from './bundled'

export interface Line {
  file: string
  english: string
  /** The most characters that the rule format allows here. */
  longest: number
}

const SHOWN = ['name', 'description', 'goal', 'label', 'say', 'text']
const LONGEST_LABEL = 24

function linesOf(path: string): Line[] {
  const { rules } = readRuleFile(path, shelfOf(arenas)).mode!
  const file = relative(RULES, path).replaceAll('\\', '/')
  const written = keysOfType(rules, 'text')
    .filter(({ path }) => SHOWN.includes(String(path.at(-1))))
    .map(({ value, accepts }) => ({ file, english: String(value), longest: accepts.longest! }))
  // Without a label, these go by their names.
  const named = [rules.thing, rules.zone, rules.meter, rules.power, rules.option]
    .flatMap((items) => items ?? [])
    .filter(({ name, label }) => name && !label && !LOOKS.includes(name))
    .map(({ name }) => ({ file, english: name.replaceAll('_', ' '), longest: LONGEST_LABEL }))
  return [...written, ...named].filter(({ english }) => /[a-z]/i.test(english))
}

const all = [RULES, `${RULES}/twists`, `${RULES}/arenas`, `${RULES}/challenges`].flatMap((folder) =>
  ruleFilesIn(folder).flatMap((name) => linesOf(`${folder}/${name}`)),
)

export const BUNDLED_LINES: Line[] = [...all, { file: 'The game of the day', english: DAILY_GOAL, longest: 60 }].filter(
  ({ english }, index, lines) => lines.findIndex((line) => line.english === english) === index,
)

export function englishCatalogue(): string {
  const heading = [
    '### The names, goals, hints, labels and sayings of the bundled rule files. A line stands under the first file that has it.',
    '### A label may have 24 characters, a name or a saying 40, a goal or a hint 60, and a description 300.',
    '### The English is made from the rule files: change those, and run `npm test -- bundled-lines --update`.',
  ]
  const lines = BUNDLED_LINES.flatMap(({ file, english }, index) => [
    ...(file === BUNDLED_LINES[index - 1]?.file ? [] : ['', `## ${file}`, '']),
    `${lineId(english)} = ${english.replace(/\{(\w+)\}/g, '{ $$$1 }')}`,
  ])
  return `${[...heading, ...lines].join('\n')}\n`
}
