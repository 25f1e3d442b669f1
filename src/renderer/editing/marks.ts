import type { Problem } from '../../core/rules/problem'
import { unitOf } from '../../core/rules/units'
import type { Span } from './outline'

/** What to underline for a problem, as offsets in its line. */
export function markOf(line: string, problem: Problem): Span {
  if (problem.code === 'toml-slip' || problem.code === 'repeated-table') {
    return { from: line.search(/\S|$/), to: line.split(/\s#/)[0].trimEnd().length }
  }
  const from = Math.min(problem.column - 1, line.length)
  const rest = line.slice(from)
  if (problem.code === 'needs-quotes' && rest.startsWith(problem.word)) return { from, to: from + problem.word.length }
  const length = /^(?:[\p{L}\w-]+|"[^"]*"|[“”„][^“”"]*[“”"]|.)/u.exec(rest)?.[0].length ?? 0
  return length > 0 ? { from, to: from + length } : { from: Math.max(0, from - 1), to: from }
}

/** What to write over the underlined text, where the problem leaves no doubt. */
export function mendOf(marked: string, problem: Problem): string | undefined {
  switch (problem.code) {
    case 'unknown-key': {
      // If the two keys differ in their unit, the same number may not be what the author means.
      const sameUnit = unitOf(problem.key) === unitOf(problem.suggestion ?? '')
      return sameUnit && marked.toLowerCase() === problem.key ? problem.suggestion : undefined
    }
    case 'unknown-name':
    case 'unknown-function':
    case 'batch-unknown-setting':
      return marked === problem.name ? problem.suggestion : undefined
    case 'unknown-thing':
      return problem.suggestion && marked.includes(problem.name)
        ? marked.replace(problem.name, problem.suggestion)
        : undefined
    case 'bad-value':
    case 'unknown-arena':
      return problem.suggestion && marked.startsWith('"') ? `"${problem.suggestion}"` : undefined
    case 'needs-quotes':
      return marked === problem.word ? JSON.stringify(marked) : undefined
    case 'typographic-quote':
      return marked.length > 1 ? `"${marked.slice(1, -1)}"` : undefined
    case 'lower-case-flag':
      return problem.word
    case 'toml-slip':
      // A suggestion that was cut short would lose the rest of the line.
      return problem.suggestion.endsWith('…') ? undefined : problem.suggestion
    default:
      return undefined
  }
}
