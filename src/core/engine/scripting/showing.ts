import { withValues, type Values } from '../../rules/braces'
import { inEveryLanguage } from '../../rules/translations'
import { afford, COSTS } from '../state/effort'
import { happeningOf } from '../state/happenings'
import type { Thing } from '../state/pieces'
import { seatState, steeredBy } from '../state/standing'
import type { Round, Scope } from '../state/state'
import { peek } from './ask'

type About = Partial<Omit<Scope, 'round'>>

/** What the braces in these texts show just now; undefined if they have none. Looking changes nothing in the round. */
export function valuesIn(round: Round, texts: readonly string[], about: About = {}): Values | undefined {
  const shown = texts.flatMap((words) => round.program.shownIn(words))
  if (shown.length === 0) return undefined
  const { snake, happening, value } = about
  return Object.fromEntries(
    shown.map(([source, ask]) => [source, peek(round, (copy) => ask(copy, snake, value, happening))]),
  )
}

/** A `goal` or a `label` as it reads just now. */
export function wordsNow(round: Round, words: string, about?: About): string {
  return withValues(words, valuesIn(round, [words], about))
}

/** A label is about its thing as a rule on it would be, and about the snake that owns it. */
export function aboutThing(round: Round, thing: Thing): About {
  const owner = seatState(round, thing.owner)
  const snake = owner && steeredBy(round, owner)
  return { snake, value: thing.value, happening: happeningOf('eat', snake, { thing }) }
}

/** What the braces in a rule's words show, in every language. */
export function valuesSaid(scope: Scope, rule: number): Values | undefined {
  const values = valuesIn(scope.round, inEveryLanguage(scope.round.rules.on![rule], 'say'), scope)
  if (values) afford(scope.round, Object.keys(values).length * COSTS.thing)
  return values
}
