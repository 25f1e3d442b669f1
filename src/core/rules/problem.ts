import type { MapFaults } from '../arena/map'
import type { Accepts } from './fields'
import type { Named } from './vocabulary'

type None = Record<never, never>
/** `found` stands at the problem's place, and `suggestion` goes in its stead. */
interface Slipped {
  found: string
  suggestion?: string
}

/** What can be wrong with a rule file, and the facts that each message needs. */
export interface ProblemParams extends MapFaults {
  'file-too-big': { limitKiB: number }
  'file-unreadable': { reason: string }
  'file-missing': None
  'file-empty': None
  'not-a-file': None
  'file-not-text': None
  'line-cut-short': { percent: number }
  'line-damaged': None
  'line-newer': None
  'holds-a-world': { name: string }
  'too-many-problems': { shown: number }
  'bad-bytes': None
  'toml-syntax': { detail: string }
  'toml-slip': { suggestion: string }
  'code-fence': None
  'missing-value': { key: string }
  'unclosed-list': None
  'typographic-quote': { char: string }
  'wide-character': { char: string; plain: string }
  'needs-quotes': { word: string }
  'lower-case-flag': { word: string }
  'unclosed-text': None
  'duplicate-key': { key: string }
  'missing-header': { name: string }
  'repeated-table': { name: string }
  'value-too-long': None
  'nested-too-deep': None
  'unknown-key': { key: string; suggestion?: string; known: readonly string[] }
  'misplaced-key': { key: string; table: string }
  'bad-value': { key: string; found: string; accepts: Accepts; suggestion?: string }
  'decimal-number': { found: string }
  /** `suggestion` is the whole line. */
  'part-of-a-second': { found: string; suggestion?: string }
  'too-many': { key: string; limit: number }
  'newer-format': { found: number }
  'expression-too-long': { limit: number }
  'expression-too-deep': { limit: number }
  'expected-operand': { found?: string }
  'expected-operator': { found: string; suggestion?: string }
  'expected-symbol': { symbol: string }
  'not-assignable': None
  'bad-number': { found: string }
  'unknown-function': { name: string; suggestion?: string }
  'argument-count': { name: string; usage: string }
  'divide-by-zero': None
  'slip-assigns': Slipped
  'slip-chain': Required<Slipped>
  'slip-half-comparison': Required<Slipped>
  'slip-thousands': Required<Slipped>
  'slip-decimal': Required<Slipped>
  'slip-comma': Slipped
  'slip-no-change': Required<Slipped>
  'slip-idle': Slipped
  'slip-swapped': Required<Slipped>
  'slip-power': Slipped
  'slip-unread': Required<Slipped>
  'unknown-name': { name: string; suggestion?: string }
  'name-out-of-scope': { name: string; keys: readonly string[] }
  'read-only-name': { name: string }
  'takes-a-name': { usage: string }
  'needs-action': { name: string; action: string }
  'unknown-thing': { name: string; of: readonly Named[]; known: readonly string[]; suggestion?: string }
  'name-twice': { name: string }
  'name-reserved': { name: string }
  /** The table needs one of `keys`. */
  'missing-key': { table: string; keys: readonly string[] }
  'no-action': { keys: readonly string[] }
  'not-for-event': { key: string; event: string }
  'needs-who': { key: string; event: string }
  'zone-outside': { width: number; height: number }
  'zone-stays-empty': { name: string; keys: readonly string[] }
  'never-appears': { name: string }
  'no-health': { name: string }
  'too-many-drawn': { sign: number; limit: number }
  'sticks-out': { x: number; y: number }
  'sign-not-drawn': { sign: number }
  'sign-without-zone': { sign: number }
  'at-out-of-reach': { x: number; y: number }
  'players-reversed': { min: number; max: number }
  'conflicting-keys': { key: string; other: string }
  'needs-key': { key: string; needs: readonly string[] }
  'owner-needs-trigger': { owner: string }
  'reserved-needs-owner': None
  'endless-lives': None
  'not-in-twist': { key: string }
  'won-at-start': { winSize: number; length: number }
  'unknown-arena': { name: string; suggestion?: string }
  'too-few-starts': { found: number; needed: number }
  'start-blocked': { length: number }
  'starts-do-not-fit': { seats: number; length: number; arena: string }
  'at-outside': { x: number; y: number; width: number; height: number }
  'at-on-wall': { x: number; y: number }
  'batch-no-settings': None
  'batch-unknown-setting': { name: string; suggestion?: string }
  'batch-unknown-variable': { name: string }
  'batch-not-understood': None
  'batch-time': None
  'batch-not-constant': { name: string }
  'batch-unused-boost': { name: string; foods: string }
}

export type ProblemCode = keyof ProblemParams

/** A problem without its place. */
export type Fault<Code extends ProblemCode = ProblemCode> = { [C in Code]: { code: C } & ProblemParams[C] }[Code]

/** Lines and columns count from 1. */
export interface Place {
  line: number
  column: number
}

export type Problem = Fault & Place & { severity: 'error' | 'warning' }

export const FILE_START: Place = { line: 1, column: 1 }

export function errorAt(place: Place, fault: Fault): Problem {
  return { ...fault, line: place.line, column: place.column, severity: 'error' }
}

export function warningAt(place: Place, fault: Fault): Problem {
  return { ...errorAt(place, fault), severity: 'warning' }
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error')
}

const LONGEST_QUOTE = 40

/** A player's text, cut to a length that a one-line message can quote. */
export function excerpt(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, ' ')
  return text.length > LONGEST_QUOTE ? `${line}…` : line
}
