import { isGain } from '../../../core/rules/actions'
import { treeOf } from '../../../core/rules/expression/parse'
import { NAMED } from '../../../core/rules/vocabulary'
import { CATALOGUES } from '../../../core/text/catalogue'
import { Phrases } from '../../../core/text/rule-phrases'
import type { Thing } from '../things'
import { modeAround } from './draft'
import { filled, type ClauseKey, type Form } from './forms'
import type { Desk } from './parts'

const TURBO_GEAR = '3'

/** `clause` is needed for a condition, and `form` makes an action's words more exact. */
export function clauseWords({ draft, language }: Desk, key: ClauseKey, clause: string, form?: Form): string {
  const { rules: words, workshop } = CATALOGUES[language]
  const subject = key === 'if' || key === 'pass' || (draft.rule.who ?? 'me') === 'me' ? 'you' : 'it'
  if (key === 'if' || key === 'only') {
    const cast = { subject, me: 'you', other: { name: words.who.other } } as const
    return new Phrases(modeAround(draft), language).condition(treeOf(clause), cast)
  }
  const exact: Partial<Record<string, string>> = workshop.builder.meterDeeds
  const deed =
    form && isGain(key)
      ? words.deeds.gains[key](clause.replace('-', ''), clause.startsWith('-'))
      : (exact[form?.name ?? ''] ?? words.actions[key])
  return words.grammar.clause(subject, [deed])
}

/** A form as its menu offers it, with "zone" and the like where a name will be. */
export function formWords({ draft, language }: Desk, form: Form): string {
  const { sorts } = CATALOGUES[language].workshop.builder
  const things = NAMED.map((sort): Thing => ({ sort, name: sort, keys: { label: sorts[sort] } }))
  const names = Object.fromEntries(NAMED.map((sort) => [sort, sort]))
  const clause = filled(form.pattern, { ...names, n: String(form.number), gear: TURBO_GEAR })
  return clauseWords({ draft: { ...draft, things, variables: [] }, language }, form.key, clause, form)
}
