import { clamp } from '../collections'
import { compileTerm, scratchOf } from '../engine/scripting/ask'
import { bindToRound } from '../engine/scripting/scope'
import { sizeOf, type SnakeId } from '../engine/state/snake'
import { seatState, sideScore } from '../engine/state/standing'
import type { Ask, Program, Round } from '../engine/state/state'
import { formatExpression } from '../rules/expression/format'
import { treeOf } from '../rules/expression/parse'
import type { Expression } from '../rules/expression/tree'
import { snakeWith } from './suppose'

/** Beside a way to win outright, the ranking only breaks ties. */
const TIE_BREAK = 0.1
/** Keeps a first bite from counting as the whole way. */
const HEAD_START = 10
/** However near the winning score is, a point is at most this share of the way, so that a crash still counts. */
const LAST_POINTS = 0.25

/** How far a test is from being true: 0 once it is. */
type Gap = (round: Round, id: SnakeId) => number

const sizeIn = ({ snakes, seats }: Round, id: SnakeId): number =>
  snakes[id].alive ? sizeOf(snakes[id]) : (seats.find(({ seat }) => seat === snakes[id].seat)?.startLength ?? 0)

/** By comparison, the gap when its left side is so much more than its right. */
const SHORTFALLS: Partial<Record<string, (more: number) => number>> = {
  '==': Math.abs,
  '>=': (more) => Math.max(0, -more),
  '>': (more) => Math.max(0, 1 - more),
  '<=': (more) => Math.max(0, more),
  '<': (more) => Math.max(0, more + 1),
}

function gapOf(test: Expression, compile: (node: Expression) => Gap): Gap {
  if (test.type === 'binary' && (test.operator === '&&' || test.operator === '||')) {
    const [left, right] = [gapOf(test.left, compile), gapOf(test.right, compile)]
    const join = test.operator === '||' ? Math.min : (a: number, b: number) => a + b
    return (round, id) => join(left(round, id), right(round, id))
  }
  const shortfall = test.type === 'binary' && SHORTFALLS[test.operator]
  const [left, right] = (shortfall ? [test.left, test.right] : [test]).map(compile)
  return (round, id) => (shortfall ? shortfall(left(round, id) - right(round, id)) : Number(left(round, id) === 0))
}

const gaps = new WeakMap<Program, Gap[]>()

/** One gap for each way to win by a test: `win_when`, and the `if` of each rule that wins whenever it is true. */
function gapsToWin({ program, rules }: Round): Gap[] {
  const known = gaps.get(program)
  if (known) return known
  const bindings = bindToRound(rules, program.variables)
  const compile = (node: Expression): Gap => {
    const ask: Ask = compileTerm({ formula: formatExpression(node) }, bindings)
    return (round, id) => ask(round, round.snakes[id])
  }
  const ofRules = (rules.on ?? []).filter(({ win, event }) => win && (event === 'when' || event === 'every'))
  const tests = [rules.round.win_when, ...ofRules.map((rule) => rule.if)].filter((test) => typeof test === 'string')
  gaps.set(
    program,
    tests.map((test) => gapOf(treeOf(test), compile)),
  )
  return gaps.get(program)!
}

/** A snake is taken as it will be once it has grown, or come back. */
function settled(round: Round, id: SnakeId): Round {
  const snake = round.snakes[id]
  const scratch = scratchOf(round)
  scratch.snakes = round.snakes.with(
    id,
    snakeWith(snake, { body: { ...snake.body, length: sizeIn(round, id) }, growing: 0 }),
  )
  return scratch
}

function towardTests(before: Round, after: Round, id: SnakeId, tests: Gap[]): number {
  // The clock runs alike whatever the snake does.
  const [was, is] = [settled(before, id), Object.assign(settled(after, id), { tick: before.tick })]
  let share = 0
  for (const gap of tests) {
    const from = gap(was, id)
    share += clamp((from - gap(is, id)) / Math.max(1, from), -1, 1)
  }
  return share
}

/** The share of the way to victory that a snake has come between a round and what a bot supposed of it. */
export function progressOf(before: Round, after: Round, id: SnakeId): number {
  const { win_size, win_score = 0, rank_by } = before.rules.round
  const { seat, score } = before.snakes[id]
  const size = sizeIn(before, id)
  const [cells, points] = [sizeIn(after, id) - size, after.snakes[id].score - score]
  const scoreToGo = win_score - sideScore(before, seatState(before, seat)?.side ?? 0)
  const tests = gapsToWin(before)

  const toSize = win_size > 0 ? Math.min(1, cells / Math.max(1, win_size - size)) : 0
  const toScore = win_score > 0 ? points / Math.max(1, scoreToGo, LAST_POINTS * win_score) : 0
  const toTests = tests.length > 0 ? towardTests(before, after, id, tests) : 0
  const toRank = rank_by === 'size' ? cells / (size + HEAD_START) : points / (Math.abs(score) + HEAD_START)
  const winsOutright = win_size > 0 || win_score > 0 || tests.length > 0
  return toSize + toScore + toTests + toRank * (winsOutright ? TIE_BREAK : 1)
}
