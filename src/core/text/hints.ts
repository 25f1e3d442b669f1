import { firstOfEach } from '../collections'
import type { Language } from '../languages'
import { ACTION_KEYS, actionsOfFood, reactionsOf } from '../rules/actions'
import { FOOD_TRAITS } from '../rules/food-kinds'
import { formOf, type ClauseKey } from '../rules/forms'
import { builtInPower } from '../rules/names'
import { ownerOf, type FoodRule, type OnRule, type Rules } from '../rules/schema'
import type { KindRule } from '../rules/things'
import { BUILT_IN_POWERS, POWER_TRAITS, WALL_WORD, type HintLook } from '../rules/vocabulary'
import { CATALOGUES } from './catalogue'
import { labelNamed } from './labels'
import { wordsOf } from './rule-words'
import { actionWords, counted, joined, ruleWords } from './terse'

/** A picture by its name, or one of the file's own things as the arena draws it. */
export type HintPicture =
  { look: HintLook; color?: string } | { food: FoodRule } | { thing: KindRule } | { zone: string } | { power: string }

export interface Hint {
  picture: HintPicture
  words: string
}

/** The first thing that a rule names which has a picture. */
function pictureOf(rules: Rules, rule: OnRule): HintPicture {
  const asked = `${rule.if ?? ''} ${rule.only ?? ''}`.match(/[\p{L}\p{N}_]+/gu) ?? []
  const { food, thing, zone, power, pass, give, take, place, where } = rule
  for (const name of [food, thing, zone, power, pass, asked, give, take, place, String(where)].flatMap(
    (each) => each ?? [],
  )) {
    const named = rules.food.find((each) => each.name === name)
    if (named) return { food: named }
    const kind = rules.thing?.find((each) => each.name === name)
    if (kind) return { thing: kind }
    if (name === WALL_WORD) return { look: name }
    if (rules.zone?.some((each) => each.name === name)) return { zone: name }
    if (name in POWER_TRAITS || rules.power?.some((each) => each.name === name)) return { power: name }
  }
  return { look: rule.flip ? 'reverse' : 'snake' }
}

/** What an action goes by: its label, or else what it places or gives, or else the first thing that it does. */
export function actionHint(rules: Rules, rule: OnRule, language: Language): Hint {
  const { place, give } = rule
  const name = place ?? [give].flat().at(0)
  const [deed] = ACTION_KEYS.filter((key) => key !== 'do' && key !== 'say' && key !== 'sound' && rule[key])
  const { actions, wall } = CATALOGUES[language].rules
  const named = name === WALL_WORD ? wall : name && labelNamed(rules, name, language)
  const words = wordsOf(rule, 'label', language) || named || (deed ? actions[deed] : CATALOGUES[language].match.action)
  return { picture: pictureOf(rules, name ? { place: name } : rule), words }
}

/** Those that end a life or a round come first. A rule that only talks, or sets what nobody sees, is left out. */
function ruleHints(rules: Rules, language: Language): Hint[] {
  const shows = (key: ClauseKey, clause: string): boolean => {
    if (key !== 'do') return key !== 'say'
    const meter = formOf(rules, key, clause)?.[1].meter
    return !!rules.meter?.some(({ name, shows }) => name === meter && shows !== 'hidden')
  }
  const decides = ({ crash, win }: OnRule): number => (crash || win ? 1 : 0)
  return (rules.on ?? [])
    .filter((rule) => actionWords(rules, rule, language, shows))
    .toSorted((a, b) => decides(b) - decides(a))
    .map((rule) => ({ picture: pictureOf(rules, rule), words: ruleWords(rules, rule, language, shows) }))
}

/** What eating it adds or takes away. Points that simply follow the growth go without saying. */
function mealWords(food: FoodRule, language: Language): string[] {
  const { actions } = CATALOGUES[language].rules
  const { defaults, meal } = FOOD_TRAITS[food.kind]
  const written = String(meal && food.spawn !== undefined ? '' : (food.value ?? defaults.value))
  const value = /^\d+$/.test(written) ? written : '?'
  return actionsOfFood(food, 0).flatMap(({ type, amount }) => {
    if (!amount) return actions[type]
    const gain = String(amount.formula).replace(/\bvalue\b/g, value)
    const isImplied = type === 'points' && food.points === undefined && food.grow === undefined
    return gain === '0' || isImplied ? [] : counted(actions[type], gain)
  })
}

/** Plain apples come last, since they need no telling. */
function foodHints(rules: Rules, language: Language): Hint[] {
  const { motions, owned } = CATALOGUES[language].rules
  const plainness = ({ kind, look, give, moves }: FoodRule): number =>
    kind === 'standard' && !look && !give && !moves ? 1 : 0
  return rules.food
    .filter(({ keep, name }) => keep !== 0 || rules.on?.some(({ place }) => place && place === name))
    .toSorted((a, b) => plainness(a) - plainness(b))
    .map((food) => {
      const { give, for_ms, moves } = food
      // A ball is never eaten.
      const eaten =
        moves === 'kicked' ? [] : [...mealWords(food, language), actionWords(rules, { give, for_ms }, language)]
      return {
        picture: { food },
        words: joined([...eaten, moves ? motions[moves] : '', ownerOf(food) === 'anyone' ? '' : owned]),
      }
    })
}

function powerHints(rules: Rules, language: Language): Hint[] {
  const { powers, detailed } = CATALOGUES[language].rules
  const given = reactionsOf(rules).flatMap(({ rule }) => rule.give ?? [])
  return BUILT_IN_POWERS.filter((power) => given.includes(power) && builtInPower(rules, power)).map((power) => ({
    picture: { power },
    words: detailed({ phrase: powers[power].name, detail: powers[power].does }),
  }))
}

/** The hints that a file gives itself. */
export function ownHints({ hints = [] }: Pick<Rules, 'hints'>, language: Language): Hint[] {
  return hints.map((hint) => ({
    picture: { look: hint.look ?? 'snake', color: hint.color },
    words: wordsOf(hint, 'text', language),
  }))
}

/**
 * How a mode is played, the most important first: its own hints, or else a terse line for each rule, food and power.
 * A challenge gets no such lines, since its description stands under the arena and its rules are the puzzle.
 */
export function hintsOf(rules: Rules, language: Language): Hint[] {
  if (rules.hints || rules.challenge) return ownHints(rules, language)
  const terse = [ruleHints, foodHints, powerHints].flatMap((hints) => hints(rules, language))
  const sameness = ({ picture, words }: Hint): string =>
    'food' in picture ? [picture.food.kind, picture.food.look, words].join() : words
  return firstOfEach(terse, sameness).filter(({ words }) => words)
}
