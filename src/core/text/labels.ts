import { aboutThing, wordsNow } from '../engine/scripting/showing'
import type { Thing } from '../engine/state/pieces'
import type { Round } from '../engine/state/state'
import { kindOf } from '../engine/state/things'
import type { Language } from '../languages'
import { foreseenWords } from '../rules/braces'
import { builtInPower, findNamed } from '../rules/names'
import type { FoodRule, Rules } from '../rules/schema'
import type { Translatable } from '../rules/translations'
import { LOOKS } from '../rules/vocabulary'
import { CATALOGUES } from './catalogue'
import { bundledLine, wordsOf } from './rule-words'

type Labelled = Translatable<'label'> & { name?: string }

/** What players call a power, zone or meter. A name that is also a picture's, or in a bundled file, has a translation. */
export function labelOf(labelled: Labelled, language: Language): string {
  const { name = '' } = labelled
  const look = LOOKS.find((each) => each === name)
  return (
    wordsOf(labelled, 'label', language) ||
    (look ? CATALOGUES[language].rules.looks[look] : bundledLine(name.replaceAll('_', ' '), language))
  )
}

/** Players know a food by its picture sooner than by its name in the file. */
export function foodLabel(rule: FoodRule, language: Language): string {
  const { kind, look = kind === 'standard' ? 'apple' : undefined } = rule
  return labelOf({ ...rule, name: look }, language) || CATALOGUES[language].foods.names[kind]
}

/** Outside a round, so braces show only what is known beforehand. */
export function labelNamed(rules: Rules, name: string, language: Language): string {
  const builtIn = builtInPower(rules, name)
  if (builtIn) return CATALOGUES[language].rules.powers[builtIn].name
  const [sort, index = 0] = findNamed(rules, name) ?? []
  if (sort === 'food') return foreseenWords(rules, foodLabel(rules.food[index], language))
  const things: Labelled[] = (sort && rules[sort]) ?? []
  return foreseenWords(rules, labelOf(things.find((each) => each.name === name) ?? { name }, language))
}

/** What is written on a food or a thing: its label as it reads just now, if that shows a value. */
export function inscriptionOf(round: Round, thing: Thing, language: Language): string | undefined {
  const words = wordsOf(kindOf(round, thing).rule, 'label', language)
  return words && round.program.shownIn(words).length > 0 ? wordsNow(round, words, aboutThing(round, thing)) : undefined
}

/** The zones' labels as they read just now. */
export function zoneLabelsOf(round: Round, language: Language): string[] {
  return round.program.zones.map(({ rule }) => wordsNow(round, labelOf(rule, language)))
}
