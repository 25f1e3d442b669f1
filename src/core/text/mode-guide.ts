import { firstOfEach } from '../collections'
import type { Language } from '../languages'
import { foodGuide, type FoodFacts } from '../lobby/food-guide'
import { reactionsOf } from '../rules/actions'
import { FOOD_TRAITS } from '../rules/food-kinds'
import type { OnRule, Rules } from '../rules/schema'
import { BUILT_IN_POWERS } from '../rules/vocabulary'
import { CATALOGUES } from './catalogue'
import { giftOf, sentenceOf } from './explain-rule'
import { capitalised } from './prose'
import { Phrases } from './rule-phrases'

/** One line of a mode's guide, with what to picture beside it. */
export interface GuideLine {
  sentence: string
  food?: FoodFacts
  zone?: string
  power?: string
}

function foodSentence(phrases: Phrases, facts: FoodFacts): string {
  const { foods, rules: words } = CATALOGUES[phrases.language]
  const { give = [], for_ms, moves } = facts.rule
  const powers = [give].flat()
  const gifts = powers.map((power) => giftOf(phrases, power, for_ms === undefined ? undefined : { formula: for_ms }))
  const more = [
    ...(gifts.length > 0 ? [words.grammar.clause('you', gifts)] : []),
    ...(moves ? [words.motions[moves]] : []),
  ]
  const parts = facts.effects.length === 0 && more.length > 0 ? more : [foods.effect(facts), ...more]
  return [...parts.map((part) => `${capitalised(part)}.`), foods.supply(facts)].join(' ')
}

/** The first of the file's own things that a rule names. */
function subjectOf(rule: OnRule, rules: Rules, foods: FoodFacts[]): Omit<GuideLine, 'sentence'> {
  const { food, zone, power, pass, give = [], take = [], place, where, only = '' } = rule
  const asked = `${rule.if ?? ''} ${only}`.match(/\w+/g) ?? []
  for (const name of [food, zone, power, pass, ...asked, ...[give, take].flat(), place, where]) {
    const facts = foods.find((each) => name && each.rule.name === name)
    if (facts) return { food: facts }
    if (rules.zone?.some((each) => each.name === name)) return { zone: name }
    if (rules.power?.some((each) => each.name === name)) return { power: name }
  }
  return { power: [give].flat().at(0) }
}

/** What a player needs to know: the rules that react, the foods, and what the built-in powers among them do. */
export function guideOf(rules: Rules, language: Language): GuideLine[] {
  const phrases = new Phrases(rules, language)
  const foods = foodGuide(rules)
  const given = reactionsOf(rules).flatMap(({ rule }) => rule.give ?? [])
  return [
    ...(rules.on ?? []).map((rule, index) => ({
      ...subjectOf(rule, rules, foods),
      sentence: sentenceOf(phrases, index, true),
    })),
    ...foods.map((food) => ({ food, sentence: foodSentence(phrases, food) })),
    ...BUILT_IN_POWERS.filter((power) => given.includes(power)).map((power) => {
      const { name, does } = phrases.words.powers[power]
      return { power, sentence: `${name}: ${does}` }
    }),
  ].filter(({ sentence }) => sentence !== '')
}

export const MOST_LESSONS = 3

/** The few lines that a newcomer cannot guess: what kills or wins, then the other rules, then the unusual foods. */
export function lessonsOf(rules: Rules, language: Language): (GuideLine & { isVital: boolean })[] {
  const phrases = new Phrases(rules, language)
  const ranks = new Map(
    (rules.on ?? []).map(({ crash, win }, index) => [sentenceOf(phrases, index, true), crash || win ? 0 : 1]),
  )
  const lessons = guideOf(rules, language).flatMap((line) => {
    const { food } = line
    if (food?.kind === 'reserved' && rules.max_players > 1)
      return { ...line, sentence: CATALOGUES[language].match.ready.ownColour, rank: 0 }
    const isPlain = food && FOOD_TRAITS[food.kind].meal && !food.rule.look
    return isPlain ? [] : { ...line, rank: ranks.get(line.sentence) ?? 2 }
  })
  return firstOfEach(lessons, ({ sentence }) => sentence)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LESSONS)
    .map(({ rank, ...line }) => ({ ...line, isVital: rank < 2 }))
}
