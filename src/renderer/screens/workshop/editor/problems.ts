import { setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { computed, effect, untracked } from '@preact/signals'
import type { Mode } from '../../../../core/rules/read'
import { describeFault } from '../../../../core/text/format-problem'
import { markOf, mendOf } from '../../../editing/marks'
import { language } from '../../../services/settings'
import { tell } from '../../../services/toasts'
import { checked, verdict } from '../checker'
import { words } from '../sheet'
import { goTo, view } from './view'

export interface Mark extends Diagnostic {
  line: number
}

/** The latest verdict's problems, as places in the text that it is about. */
export const marks = computed((): Mark[] => {
  if (!verdict.value) return []
  const { doc, problems } = verdict.value
  return problems.map((problem) => {
    const line = doc.line(Math.min(problem.line, doc.lines))
    const { from, to } = markOf(line.text, problem)
    const insert = mendOf(line.text.slice(from, to), problem)
    const span = { from: line.from + from, to: line.from + to }
    const apply = (): void => {
      if (view.state.doc !== doc) return
      view.dispatch({ changes: { ...span, insert } })
      goTo(span.from + (insert?.length ?? 0))
    }
    return {
      ...span,
      line: line.number,
      severity: problem.severity,
      message: describeFault(problem, language.value),
      actions: insert ? [{ name: words.value.editor.mend(insert), apply }] : [],
    }
  })
})

effect(() => {
  const shown = marks.value
  untracked(() => verdict.value?.doc === view.state.doc && view.dispatch(setDiagnostics(view.state, shown)))
})

/** The mode that the text makes now. If it makes none, the author is taken to the first error. */
export async function playableMode(): Promise<Mode | undefined> {
  const { mode } = await checked()
  const error = marks.value.find(({ severity }) => severity === 'error')
  if (error) {
    goTo(error.from)
    tell(words.value.editor.mendFirst)
  }
  return mode
}
