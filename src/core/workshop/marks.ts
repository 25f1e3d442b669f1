import type { Problem } from '../rules/problem'
import type { Span } from './outline'

/** What to underline for a problem, as offsets in its line. */
export function markOf(line: string, { column }: Problem): Span {
  const from = Math.min(column - 1, line.length)
  const length = /^(?:[\w-]+|"[^"]*"|.)/u.exec(line.slice(from))?.[0].length ?? 0
  return length > 0 ? { from, to: from + length } : { from: Math.max(0, from - 1), to: from }
}

/** What to write over the underlined text, where the problem leaves no doubt. */
export function mendOf(marked: string, problem: Problem): string | undefined {
  switch (problem.code) {
    case 'unknown-key':
      return marked.toLowerCase() === problem.key ? problem.suggestion : undefined
    case 'unknown-name':
    case 'unknown-function':
      return marked === problem.name ? problem.suggestion : undefined
    case 'bad-value':
    case 'unknown-arena':
      return problem.suggestion && marked.startsWith('"') ? `"${problem.suggestion}"` : undefined
    case 'needs-quotes':
      return marked === problem.word ? `"${marked}"` : undefined
    default:
      return undefined
  }
}
