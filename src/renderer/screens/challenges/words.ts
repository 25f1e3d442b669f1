import type { Defeat } from '../../../core/challenge/defeat'
import type { Feat, Medal, Terms } from '../../../core/challenge/medals'
import type { SentRun } from '../../../core/challenge/progress'
import { TICKS_PER_SECOND } from '../../../core/engine/state/time'
import { withValues } from '../../../core/rules/braces'
import { wordsOf } from '../../../core/text/rule-words'
import type { MatchPlan } from '../../play/plan'
import { language, text } from '../../services/settings'
import { crashSentence } from '../../services/words'

export function formatFeat({ by }: Terms, { ticks, score }: Feat): string {
  const words = text.value.challenges
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 }
  return by === 'score'
    ? words.points({ count: score })
    : words.seconds({ figure: (ticks / TICKS_PER_SECOND).toLocaleString(language.value, digits) })
}

export function describeSentRun(terms: Terms, run: SentRun, how: 'toBeat' | 'beaten'): string {
  const [words, facts] = [text.value.sharing, { feat: formatFeat(terms, run), names: run.names }]
  const withNames = how === 'toBeat' ? words.toBeatOf : words.beatenOf
  return run.names.length > 0 ? withNames(facts) : words[how](facts)
}

/** What a medal asks for. Nothing if the level does not give it. */
export function formatMark(terms: Terms, medal: Medal): string | undefined {
  const words = text.value.challenges
  const mark = terms[medal]
  if (mark === undefined) return medal === 'bronze' ? words.anyWin : undefined
  return terms.by === 'score' ? words.points({ count: mark }) : words.seconds({ figure: String(mark) })
}

/** Where a rule did it and said why, in the author's words. */
export function explainDefeat(defeat: Defeat, { setup, details }: MatchPlan): string {
  const words = text.value.challenges.defeats
  if (defeat.why === 'time')
    return defeat.goal ? words.timeAt({ reached: defeat.goal.reached, target: defeat.goal.target }) : words.time
  if (defeat.why !== 'crash') return words[defeat.why]
  const rule = defeat.rule === undefined ? undefined : setup.rules.on?.[defeat.rule]
  const said = rule && wordsOf(rule, 'say', language.value)
  return said ? withValues(said, defeat.values) : crashSentence(details.players, defeat.crash)
}
