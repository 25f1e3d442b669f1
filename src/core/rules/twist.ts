import type { Arena } from '../arena/arena'
import { copyOf } from '../collections'
import { ADDED_BY_TWISTS } from './check-twist'
import { pathKey, type Path, type RuleDocument, type Table } from './document'
import { MAX_FOOD_RULES } from './limits'
import { foreseen } from './opening'
import { FILE_START, type Place } from './problem'
import { LONGEST_NAME, readDocument, type Mode, type Reading } from './read'
import { ownNamesOf, renamed } from './rename'
import { rulesSchema, type Rules } from './schema'
import { composedName, perLanguage, retitled, translationOf } from './translations'
import { BUILTINS } from './variables'
import { YIELDING_WORDS, ZONED_STOP_LIMIT_S } from './vocabulary'

/** What players are told of a twist that is in play. */
export type TwistTitle = Pick<Mode['rules'], 'name' | 'description' | 'hints' | 'es'>

export function twistTitleOf({ rules }: Mode): TwistTitle {
  const { name, description, hints } = rules
  const translations = perLanguage((key) => translationOf(rules, key))
  return { name, ...(description && { description }), ...(hints && { hints }), ...translations }
}

/** No longer than a file, or a replay, may call a mode. Of joined names only whole ones stay, which can be translated. */
export function shortenedName(name: string): string {
  if (name.length <= LONGEST_NAME) return name
  const start = name.slice(0, LONGEST_NAME - 1)
  return `${/^.+ [+·] /.exec(start)?.[0] ?? start}…`
}

/** Renames what would clash when a mode and a twist merge. A variable hides a built-in only in its own file. */
function apart(mode: Mode['rules'], twist: Mode['rules']): [Mode['rules'], Mode['rules']] {
  const isBuiltIn = (name: string): boolean => BUILTINS.has(name) || YIELDING_WORDS.includes(name)
  const base = renamed(mode, isBuiltIn, ownNamesOf(twist))
  const taken = ownNamesOf(base)
  return [base, renamed(twist, (name) => taken.has(name) || isBuiltIn(name), taken)]
}

function mergedValues(mode: Mode, twist: Mode): Table {
  const [base, added] = apart(mode.rules, twist.rules)
  const overrides = Object.entries(added.snakes).filter(([key]) => twist.twistLines?.[`snakes.${key}`])
  const lists = ADDED_BY_TWISTS.filter((key) => added[key]?.length).map((key) => [
    key,
    [...(base[key] ?? []), ...added[key]!],
  ])
  const title = composedName([base, added], (names) => shortenedName(names.join(' + ')))
  const inits = [base.init, added.init].filter((init) => init !== undefined)
  const stopLimit = base.snakes.stop_limit_s || (added.zone?.length && !base.zone?.length ? ZONED_STOP_LIMIT_S : 0)
  const snakes = { ...base.snakes, stop_limit_s: stopLimit, ...Object.fromEntries(overrides) }
  // The mode's rescue is for snakes that wait for ever, which they may no longer do.
  if (snakes.grace_ms !== 'forever' && added.snakes.rescue_ms === undefined) delete snakes.rescue_ms
  return {
    ...retitled(base, title),
    ...Object.fromEntries(lists),
    ...(inits.length > 0 && { init: inits.join(', ') }),
    min_players: Math.max(base.min_players, added.min_players),
    max_players: Math.min(base.max_players, added.max_players),
    snakes,
  }
}

/** A problem's place in the twist. What the twist breaks in the mode is blamed on its first `[snakes]` key. */
function placeIn({ twistLines = {} }: Mode, under: Rules, [key, index]: Path): Place {
  const list = ADDED_BY_TWISTS.find((each) => each === key)
  const own = pathKey([key, list ? Number(index) - (under[list]?.length ?? 0) : index])
  const firstOverride = Object.keys(twistLines).find((each) => each.startsWith('snakes.')) ?? ''
  return { ...FILE_START, line: twistLines[own] ?? twistLines[firstOverride] ?? FILE_START.line }
}

/** The mode with the twist laid over it, checked as one file would be. The problems' places are in the twist. */
export function layTwist(mode: Mode, twist: Mode): Reading {
  const place = (path: Path): Place => placeIn(twist, mode.rules, path)
  const document: RuleDocument = {
    // Reading changes the values that it is given.
    values: copyOf(mergedValues(mode, twist)),
    problems: [],
    partial: false,
    keyPlace: place,
    valuePlace: place,
    keyName: (path) => String(path.findLast((key) => typeof key === 'string')),
  }
  const reading = readDocument(document, '', new Map<string, Arena>(mode.arenas.map((arena) => [arena.id, arena])))
  if (!reading.mode) return reading
  return { ...reading, mode: { ...reading.mode, lines: { ...reading.mode.lines, ...mode.lines } } }
}

/** The mode with all these twists; undefined if they do not fit together. */
export function withTwists(mode: Mode, twists: readonly Mode[]): Mode | undefined {
  return twists.reduce<Mode | undefined>((under, twist) => under && layTwist(under, twist).mode, mode)
}

/** Leaves out each twist that does not fit over those before it, or is not for so many seats. */
export function withFittingTwists(
  mode: Mode,
  wanted: readonly Mode[],
  seats: number,
): { twisted: Mode; twists: Mode[] } {
  const twists: Mode[] = []
  let twisted = mode
  for (const twist of wanted) {
    const laid = seats >= twist.rules.min_players && seats <= twist.rules.max_players && layTwist(twisted, twist).mode
    if (laid) twists.push(twist)
    twisted = laid || twisted
  }
  return { twisted, twists }
}

/** A twist by itself has no food and no goal, so it is tried out with an apple, after its own foods, and a race. */
export function onTrial(mode: Mode): Mode {
  const { rules } = mode
  if (!rules.twist) return mode
  const plain = rulesSchema.parse({ round: { win_size: foreseen(rules).snakes.length + 20, close_in_s: 75 } })
  return {
    ...mode,
    rules: { ...rules, food: [...rules.food, ...plain.food].slice(0, MAX_FOOD_RULES), round: plain.round },
  }
}
