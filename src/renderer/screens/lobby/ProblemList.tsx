import type { JSX } from 'preact'
import type { ModeEntry } from '../../../core/rules/library'
import { formatProblem } from '../../../core/text/format-problem'
import { language } from '../../services/settings'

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
