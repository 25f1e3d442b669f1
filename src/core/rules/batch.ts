import { MAX_SEATS } from '../seats'
import { formulaTranslator } from './batch-formulas'
import { BatchSettings, type SettingName } from './batch-settings'
import { pathKey, placeFinder, type Path, type RuleDocument, type Table } from './document'
import { FILE_START, hasError, type Place } from './problem'
import type { WrittenRules } from './schema'

type WrittenFood = NonNullable<WrittenRules['food']>[number]

const KEPT_FOODS = [
  { count: 'StdFoods', value: 'StdBoost', kind: 'standard' },
  { count: 'ResFoods', value: 'ResBoost', kind: 'reserved' },
] as const

const SPAWNED_FOODS: [SettingName, WrittenFood][] = [
  ['BoostStd', { kind: 'boost' }],
  ['BoostRes', { kind: 'boost', owner: 'smallest' }],
  ['TurboStd', { kind: 'turbo' }],
  ['TurboRes', { kind: 'turbo', owner: 'smallest' }],
  ['ReverseStd', { kind: 'reverse' }],
  ['ReverseRes', { kind: 'reverse', owner: 'smallest' }],
]

/** How a round ends, by the value of `exit`. */
const ENDINGS: NonNullable<WrittenRules['round']>[] = [
  { ends: 'first-crash' },
  { ends: 'last-crash', remains: 'vanish' },
  { ends: 'last-crash', remains: 'wall' },
]

/** VIBORAS.bat has no setting for a name, a description or a look, so these go in comments, which it skips. */
const REMARK =
  /^([ \t]*rem viboras\.((?:[a-z]{2}(?:-\w+)?\.)?(?:name|description)|arena\.look|hints\.[1-9]\.(?:look|color|(?:[a-z]{2}(?:-\w+)?\.)?text)) *= *)(.*)$/gim

export const withoutRemarks = (text: string): string => text.replace(REMARK, '')

/** The last value of each key that a comment gives, and its offset. A comment counts hints from 1, and a path from 0. */
function remarksIn(text: string): Map<string, { value: string; at: number }> {
  return new Map(
    [...text.matchAll(REMARK)].map(({ 1: head, 2: key, 3: value, index }) => [
      key
        .toLowerCase()
        .replace(/-\w+/, '')
        .replace(/\d/, (number) => String(Number(number) - 1)),
      { value: value.trim(), at: index + head.length },
    ]),
  )
}

/** Sets a key, and makes the tables on the way to it. */
function put(table: Table, [key, ...rest]: string[], value: string): void {
  if (rest.length === 0) table[key] = value
  else put((table[key] ??= {}) as Table, rest, value)
}

function wholeSetting(file: BatchSettings, name: SettingName, low: number, high: number): number | undefined {
  const setting = file.settings.get(name)
  if (!setting?.operands.length) return undefined
  const value = file.constant(setting.operands[0], setting.at)
  if (value === undefined || (value >= low && value <= high)) return value
  file.fail(setting.at, { code: 'bad-value', key: name, found: String(value), accepts: { type: 'number', low, high } })
  return undefined
}

/** Reads a VIBORAS.bat specification file into the values that the same mode has as TOML. */
export function parseBatchDocument(text: string): RuleDocument {
  const placeAt = placeFinder(text)
  const file = new BatchSettings(text, placeAt)
  const translate = formulaTranslator(file)
  const sources = new Map<string, SettingName>([['init', 'init']])
  const food: WrittenFood[] = []

  const addFood = (rule: WrittenFood, keys: Partial<Record<keyof WrittenFood, SettingName>>): void => {
    for (const [key, name] of Object.entries(keys)) sources.set(pathKey(['food', food.length, key]), name)
    food.push(rule)
  }

  const setsNoCount = KEPT_FOODS.every(({ count }) => !file.settings.has(count))
  for (const { count, value, kind } of KEPT_FOODS) {
    const written = translate(count)
    const keep = setsNoCount && kind === 'standard' ? 1 : written && /^-?\d+$/.test(written) ? Number(written) : written
    const boost = file.settings.get(value)
    if (keep) addFood({ kind, keep, value: translate(value) }, { keep: count, value })
    else if (boost) file.warn(boost.nameAt, { code: 'batch-unused-boost', name: value, foods: count })
  }
  for (const [name, rule] of SPAWNED_FOODS) {
    const spawn = translate(name)
    if (spawn) addFood({ ...rule, spawn }, { spawn: name })
  }

  const seats = wholeSetting(file, 'Snakes', 1, MAX_SEATS)
  const rules: WrittenRules = {
    min_players: seats,
    max_players: seats,
    init: translate('init'),
    snakes: { head_on: 'seat-order' },
    round: { ...ENDINGS[wholeSetting(file, 'exit', 0, ENDINGS.length - 1) ?? 0], rank_by: 'size' },
    food,
  }
  const remarks = remarksIn(text)
  for (const [path, { value }] of remarks) put(rules, path.split('.'), value)
  // The hints came as a table with numbers for keys. One that was skipped is empty, so that the check reports it.
  if (rules.hints) rules.hints = Array.from(Object.assign([], rules.hints), (hint = {}) => hint)
  if (!file.sawSetting && !hasError(file.problems)) file.fail(0, { code: 'batch-no-settings' })

  const placeOf = (path: Path, part: 'at' | 'nameAt'): Place => {
    const hint = path[0] === 'hints' && [...remarks].find(([key]) => key.startsWith(pathKey(path.slice(0, 2))))
    const remark = remarks.get(pathKey(path)) ?? (hint ? hint[1] : undefined)
    if (remark) return placeAt(remark.at)
    const name = sources.get(pathKey(path))
    const setting = name && file.settings.get(name)
    return setting ? placeAt(setting[part]) : FILE_START
  }
  return {
    values: rules satisfies Table,
    problems: file.problems,
    partial: hasError(file.problems),
    keyName: (path) => sources.get(pathKey(path)) ?? pathKey(path),
    keyPlace: (path) => placeOf(path, 'nameAt'),
    valuePlace: (path) => placeOf(path, 'at'),
  }
}
