import { GEARS } from '../engine/state/snake'
import type { Language } from '../languages'
import { ACTION_KEYS } from '../rules/actions'
import type { WrittenCell } from '../rules/written-cell'
import { clausesOf, formOf, isCounted, slotsIn, type ClauseKey, type Filling, type Form } from '../rules/forms'
import { findNamed } from '../rules/names'
import type { OnRule, Rules } from '../rules/schema'
import { PLACES, SOUNDS, WALL_WORD } from '../rules/vocabulary'
import { CATALOGUES } from './catalogue'
import { labelNamed } from './labels'
import { wordsOf } from './rule-words'

// A rule as fixed phrases side by side. A name is put beside a phrase and never bent to fit it.

export const joined = (phrases: readonly string[]): string => phrases.filter(Boolean).join(' · ')

/** "Points +1", or with a formula "Length −size / 2". */
export const counted = (phrase: string, amount: string): string =>
  `${phrase} ${amount.startsWith('-') ? `−${amount.slice(1)}` : `+${amount}`}`

function withDetails(phrase: string, details: readonly string[], language: Language): string {
  return details.length > 0 ? CATALOGUES[language].rules.detailed({ phrase, detail: details.join(', ') }) : phrase
}

/** What players call something that a rule names. */
function nameWords(rules: Rules, name: string | WrittenCell, language: Language): string {
  if (Array.isArray(name)) return `[${name.join(', ')}]`
  const { wall, places } = CATALOGUES[language].rules
  const place = PLACES.find((each) => each === name && !findNamed(rules, name))
  return place ? places[place] : name === WALL_WORD ? wall : labelNamed(rules, name, language)
}

/** `name` is what stands in the form's other slot, in words. */
export function formWords({ key, pattern, phrase }: Form, name: string, n: string, language: Language): string {
  const { actions, clauses } = CATALOGUES[language].rules
  if (phrase) {
    const words = clauses[phrase]
    return typeof words === 'string' ? words : words({ name, n })
  }
  const action = actions[key as keyof typeof actions]
  return isCounted(key) ? counted(action, pattern.replace('{n}', n)) : withDetails(action, name ? [name] : [], language)
}

function slotWords(rules: Rules, { pattern }: Form, filling: Filling, language: Language): string {
  const slot = slotsIn(pattern).find((each) => each !== 'n')
  const value = (slot && filling[slot]) ?? ''
  if (slot === 'gear') return CATALOGUES[language].game.gears[GEARS[Number(value) + 1]]
  const sound = slot === 'sound' && SOUNDS.find((each) => each === value)
  if (sound) return CATALOGUES[language].rules.sounds[sound]
  return !slot || slot === 'text' ? value : nameWords(rules, value, language)
}

/** A clause that has no fixed phrase is shown as it was written. */
export function clauseWords(rules: Rules, key: ClauseKey, clause: string, language: Language): string {
  const [form, filling = {}] = formOf(rules, key, clause) ?? []
  if (form) return formWords(form, slotWords(rules, form, filling, language), filling.n ?? '', language)
  if (key === 'warp') return withDetails(CATALOGUES[language].rules.actions.warp, [clause], language)
  return key !== 'if' && key !== 'only' && isCounted(key)
    ? counted(CATALOGUES[language].rules.actions[key], clause.trim())
    : clause
}

/** The event alone, without what narrows it. */
export function eventWords({ event = 'start', every_s = 1, every_ms }: OnRule, language: Language): string {
  const { events, period } = CATALOGUES[language].rules
  const seconds = every_ms === undefined ? every_s : every_ms / 1000
  return seconds === 1 ? events[event] : period({ seconds: seconds.toLocaleString(language) })
}

/** The keys that say how many, where and for how long, as far as the rule writes them. */
function mannerOf(rules: Rules, { count, where, for_ms, shape }: OnRule, key: ClauseKey, language: Language): string {
  const spread = shape && CATALOGUES[language].rules.shapes[shape]
  const place =
    key === 'place' ? [count !== undefined && `×${count}`, where && nameWords(rules, where, language), spread] : []
  const isTimed = (key === 'place' || key === 'give') && typeof for_ms === 'number' && for_ms > 0
  const details = [...place, isTimed && `${(for_ms / 1000).toLocaleString(language)} s`].filter(Boolean)
  return details.length > 0 ? ` (${details.join(', ')})` : ''
}

type Shows = (key: ClauseKey, clause: string) => boolean

/** What a rule does, for the clauses that `shows` lets through. */
export function actionWords(rules: Rules, rule: OnRule, language: Language, shows: Shows = () => true): string {
  const said = { ...rule, say: rule.say && wordsOf(rule, 'say', language) }
  return joined(
    ACTION_KEYS.flatMap((key) =>
      clausesOf(said, key)
        .filter((clause) => shows(key, clause))
        .map((clause) => clauseWords(rules, key, clause, language) + mannerOf(rules, rule, key, language)),
    ),
  )
}

/** An `[[on]]` in one line: when it happens, to whom, and what. The rules must have passed the check. */
export function ruleWords(rules: Rules, rule: OnRule, language: Language, shows?: Shows): string {
  const { event, food, thing, target, zone, power, who = 'me' } = rule
  const conditions = (key: 'if' | 'only'): string[] =>
    clausesOf(rule, key).map((clause) => clauseWords(rules, key, clause, language))
  const narrowing = [food, thing, target, zone, power].flatMap((name) => (name ? nameWords(rules, name, language) : []))
  const isOnlyCondition = event === 'when' && rule.if !== undefined
  return [
    joined([isOnlyCondition ? '' : withDetails(eventWords(rule, language), narrowing, language), ...conditions('if')]),
    joined([who === 'me' ? '' : CATALOGUES[language].rules.who[who], ...conditions('only')]),
    actionWords(rules, rule, language, shows) || '…',
  ]
    .filter(Boolean)
    .join(' → ')
}
