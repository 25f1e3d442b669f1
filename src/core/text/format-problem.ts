import type { Language } from '../languages'
import type { Fault, Problem, ProblemCode } from '../rules/problem'
import { CATALOGUES } from './catalogue'

/** What is wrong and what would be right, without the place. */
export function describeFault<Code extends ProblemCode>(fault: Fault<Code>, language: Language = 'en'): string {
  return CATALOGUES[language].problems.messages[fault.code](fault)
}

/** `file:line:column: message`, the form that editors and terminals turn into a link. */
export function formatProblem(file: string, problem: Problem, language: Language = 'en'): string {
  const mark = problem.severity === 'warning' ? `${CATALOGUES[language].problems.warning}: ` : ''
  return `${file}:${problem.line}:${problem.column}: ${mark}${describeFault(problem, language)}`
}
