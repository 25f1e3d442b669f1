import { cellAt, type Cell, type Size } from '../../arena/grid'
import { valueAt } from '../../collections'
import {
  actionsOfFood,
  OFF_BOARD,
  reactionsOf,
  termOf,
  type Action,
  type Reaction,
  type Term,
} from '../../rules/actions'
import { bracedIn, showingTest } from '../../rules/braces'
import { type Path } from '../../rules/document'
import { isFixed, type WrittenCell } from '../../rules/written-cell'
import { DEFAULT_LENGTH } from '../../rules/limits'
import { namesGiven } from '../../rules/names'
import { ROUND_LIMITS } from '../../rules/opening'
import { DEFAULT_MONSTER_DELAY, DEFAULT_SNAKE_DELAY, type Formula, type Rules } from '../../rules/schema'
import { kindsOf, traitsOf, type Kind, type KindRule } from '../../rules/things'
import { DEFAULT_MOVE_MS, DEFAULT_RADIUS, EVENT_BITS, EVENTS, IMPLIED, NAMED } from '../../rules/vocabulary'
import { cellsAsked } from '../floor/where'
import { powersOf } from '../snakes/powers'
import { MARKS } from '../state/board'
import { afford, COSTS } from '../state/effort'
import type { Ask, ThingProgram, Program, ReactionProgram } from '../state/state'
import { TICKS_PER_SECOND, ticksIn } from '../state/time'
import { compileTerm } from './ask'
import { bindToRound } from './scope'

/** A path that ends where it began is walked round and round. */
function routeOf(size: Size, path: readonly [number, number][]): Cell[] {
  const cells = path.flatMap(([x, y]) =>
    x >= 0 && y >= 0 && x < size.width && y < size.height ? cellAt(size, x, y) : [],
  )
  return cells.length > 2 && cells[0] === cells.at(-1)
    ? cells.slice(0, -1)
    : [...cells, ...cells.slice(1, -1).reverse()]
}

/** Fixed cells are listed once. The others are worked out each time, and left out while they are off the board. */
function compileCells(written: WrittenCell[], path: Path, ask: Compiler['ask']): ThingProgram['cellsOn'] {
  const worked = written.flatMap((cell, index) =>
    isFixed(cell) ? [] : [cell.map((_, axis) => ask([...path, index, axis], OFF_BOARD))],
  )
  let fixed: Cell[] | undefined
  return (round) => {
    fixed ??= [...new Set(written.filter(isFixed).map(([x, y]) => cellAt(round.board, x, y)))]
    if (worked.length === 0 || !afford(round, written.length * COSTS.cell)) return fixed
    const scope = { round, snake: undefined, value: 0, happening: undefined }
    return [...new Set([...fixed, ...worked.flatMap((asks) => cellsAsked(scope, asks))])]
  }
}

function compileKind(kind: Kind, index: number, { ask, action, indexOf }: Compiler): ThingProgram {
  const { table, path, rule } = kind
  const key = (name: keyof KindRule, fallback: Formula): Ask => ask([...path, name], fallback)
  const given = (name: keyof KindRule, fallback: Formula): Ask | undefined =>
    rule[name] === undefined ? undefined : key(name, fallback)
  const { moves, size: [width, height] = [1, 1] } = rule
  const meets = moves === 'pushed' ? 'block' : (rule.meets ?? IMPLIED.thing.meets)
  const traits = traitsOf(rule)
  // A `[[monster]]` has its pace under another key, and foods may appear beneath it.
  const isMonster = table === 'monster'
  let route: Cell[] | undefined
  return {
    table,
    path,
    rule,
    index,
    traits,
    moves,
    meets,
    marks: (isMonster ? 0 : MARKS.taken) + { pass: 0, block: MARKS.solid, crash: MARKS.deadly }[meets],
    width,
    height,
    owner: rule.owner ?? traits.defaults.owner,
    zone: rule.zone === undefined ? undefined : indexOf(rule.zone),
    cellsOn: rule.at ? compileCells(rule.at, [...path, 'at'], ask) : () => undefined,
    routeOn: (size) => (route ??= routeOf(size, rule.path ?? [])),
    value: key('value', isMonster ? 0 : traits.defaults.value),
    health: given('health', 1),
    actions: rule.kind ? actionsOfFood({ ...rule, kind: rule.kind }, index).map(action) : [],
    lastsMs: key('lasts_ms', 0),
    moveMs: isMonster
      ? ask([...path, 'delay_ms'], DEFAULT_MONSTER_DELAY)
      : key('move_ms', DEFAULT_MOVE_MS[moves ?? 'wander']),
    count: key('count', 0),
    keep: key('keep', traits.defaults.keep),
    period: (rule.every_s ?? 0) * TICKS_PER_SECOND,
    when: given('when', 0),
    rearm: given('rearm', 0),
    spawn: given('spawn', 0),
  }
}

function compileReaction(reaction: Reaction, slot: number, { ask, action }: Compiler): ReactionProgram {
  const { rule, index = 0, thing, target, zone, power } = reaction
  const { event = 'start', every_s = 1, every_ms = every_s * 1000, who = IMPLIED.on.who } = rule
  const [test, only, restMs] = (['if', 'only', 'rest_ms'] as const).map((key) =>
    rule[key] === undefined ? undefined : ask(['on', index, key], 0),
  )
  const period = event === 'every' || event === 'clock' ? ticksIn(every_ms) : 0
  const actions = reaction.actions.map(action)
  return {
    index: reaction.index,
    rule,
    thing,
    target,
    zone,
    power,
    slot,
    event,
    period,
    test,
    restMs,
    who,
    only,
    radius: rule.radius === undefined ? () => DEFAULT_RADIUS : ask(['on', index, 'radius'], 0),
    actions,
  }
}

interface Compiler {
  /** `fallback` stands in for a key that is left out or divides by zero. */
  ask(path: Path, fallback: Formula): Ask
  action(action: Action): Action<Ask>
  indexOf: Program['indexOf']
  shownIn: Program['shownIn']
}

function compilerFor(rules: Rules, variables: string[]): Compiler {
  const bindings = bindToRound(rules, variables)
  const indices = new Map(NAMED.flatMap((sort) => namesGiven(rules, sort).map((name, index) => [name, index])))
  const [shows, shown] = [showingTest(rules), new Map<string, [string, Ask][]>()]
  const compiled = (term: Term | undefined): Ask | undefined => term && compileTerm(term, bindings)
  return {
    ask: (path, fallback) => compileTerm(termOf(valueAt(rules, path) as Formula | undefined, path, fallback), bindings),
    action: (action) =>
      ({
        ...action,
        amount: compiled(action.amount),
        forMs: compiled(action.forMs),
        radius: compiled(action.radius),
        cell: action.cell?.map(compiled),
      }) as Action<Ask>,
    indexOf: (name) => indices.get(name) ?? 0,
    shownIn(words) {
      if (!shown.has(words)) {
        const sources = bracedIn(words).flatMap(([source]) => (shows(source) ? source : []))
        shown.set(
          words,
          sources.map((formula) => [formula, compileTerm({ formula }, bindings)]),
        )
      }
      return shown.get(words)!
    },
  }
}

function compileOpening({ snakes, round }: Rules, { ask }: Compiler): Program['opening'] {
  const opening: Program['opening'] = {}
  if (typeof snakes.length === 'string') opening.length = ask(['snakes', 'length'], DEFAULT_LENGTH)
  if (typeof snakes.lives === 'string' && snakes.lives !== 'unlimited') opening.lives = ask(['snakes', 'lives'], 1)
  for (const key of ROUND_LIMITS) if (typeof round[key] === 'string') opening[key] = ask(['round', key], 0)
  return opening
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b))

/** Compiles the rules for one round. */
export function compileProgram(rules: Rules): Program {
  const variables: string[] = []
  const compiler = compilerFor(rules, variables)
  const { ask, indexOf } = compiler
  const reactions = reactionsOf(rules).map((reaction, slot) => compileReaction(reaction, slot, compiler))
  const byEvents = new Map<number, ReactionProgram[]>()
  return {
    variables,
    init: ask(['init'], 0),
    snakeDelay: ask(['snakes', 'delay_ms'], DEFAULT_SNAKE_DELAY),
    opening: compileOpening(rules, compiler),
    sight: rules.snakes.sight === undefined ? undefined : ask(['snakes', 'sight'], 0),
    shownIn: compiler.shownIn,
    winWhen: ask(['round', 'win_when'], 0),
    progress: ask(['round', 'progress'], 0),
    target: ask(['round', 'target'], 0),
    things: kindsOf(rules).map((kind, index) => compileKind(kind, index, compiler)),
    leftovers: compileKind({ table: 'food', path: ['food', -1], rule: { kind: 'standard' } }, -1, compiler),
    powers: powersOf(rules),
    zones: (rules.zone ?? []).map((rule, index) => ({
      rule,
      solid: ask(['zone', index, 'solid'], 0),
      copies: ask(['zone', index, 'copies'], IMPLIED.zone.copies),
    })),
    reactions,
    reacts: reactions.length > 0 || !!rules.zone?.length,
    meets: !!rules.thing?.length || reactions.some(({ event }) => event === 'hit'),
    hears: Object.fromEntries(
      EVENTS.map((name) => [name, reactions.some(({ event }) => event === name)]),
    ) as Program['hears'],
    beat: reactions.reduce((beat, { period }) => commonDivisor(beat, period), 0),
    reactionsTo(events) {
      let known = byEvents.get(events)
      if (!known) byEvents.set(events, (known = reactions.filter(({ event }) => EVENT_BITS[event] & events)))
      return known
    },
    indexOf,
  }
}
