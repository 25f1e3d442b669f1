import type { JSX } from 'preact'
import { formatProblem } from '../../../core/rules/format-problem'
import type { ModeEntry } from '../../../core/rules/library'
import { language } from '../../app/settings'

export function ProblemList({ entry, most }: { entry: ModeEntry; most?: number }): JSX.Element {
  return (
    <span class="problems">
      {entry.problems.slice(0, most).map((problem, index) => (
        <span key={index} data-severity={problem.severity}>
          {formatProblem(entry.fileName, problem, language.value)}
        </span>
      ))}
    </span>
  )
}
