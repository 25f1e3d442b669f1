import { valueAt } from '../collections'
import { isTable, keyInfoAt, pathKey, type Path, type RuleDocument, type Table } from './document'
import { forgive } from './forgive'
import { MAX_PROBLEMS } from './limits'
import { errorAt, excerpt, type Fault, type Problem } from './problem'
import { RULE_FORMAT, RULE_KEYS, rulesSchema, type Rules } from './schema'
import { suggest } from './suggest'
import { isLanguageCode, isLanguageKey } from './translations'
import { ZONED_STOP_LIMIT_S } from './vocabulary'

export interface Validated {
  /** The file without its refused keys, so that the later checks can go on. Never played if there are problems. */
  rules: Rules
  problems: Problem[]
  /** Whether a key was refused, or may have been: what follows from its absence is not worth a message. */
  inDoubt(path: Path): boolean
}

function headerOf(key: string): string {
  return RULE_KEYS.keys?.get(key)?.accepts.type === 'tables' ? `[[${key}]]` : `[${key}]`
}

/** What other games call these keys. */
const OTHER_WORDS = new Map([
  ['meets', ['solid', 'deadly']],
  ['health', ['hp', 'lives']],
  ['move_ms', ['speed', 'delay_ms']],
  ['rest_ms', ['cooldown', 'reload']],
  ['place', ['shoot', 'fire', 'drop']],
])

function unknownKey(table: Path, key: string): Fault {
  const known = [...(keyInfoAt(table)?.keys?.keys() ?? [])].filter((each) => !isLanguageKey(each))
  const usual = known.find((each) => OTHER_WORDS.get(each)?.includes(key))
  if (usual) return { code: 'unknown-key', key, suggestion: usual, known }
  const suggestion = suggest(key, known)
  if (RULE_KEYS.keys?.has(key)) return { code: 'misplaced-key', key, table: '' }
  const home = [...(RULE_KEYS.keys ?? [])].find(([, info]) => info.keys?.has(key))
  // `win` under [round] is a slip for `wins`, although a rule has that key.
  if (home && !(suggestion && home[0] === 'on')) return { code: 'misplaced-key', key, table: headerOf(home[0]) }
  return { code: 'unknown-key', key: excerpt(key), suggestion, known }
}

/** A translation into a language that the game does not speak is no mistake: a friend's game may. */
function isUnspoken(values: Table, table: Path, key: string): boolean {
  return isTable(valueAt(values, [...table, key])) && !!keyInfoAt([...table, 'en']) && isLanguageCode(key)
}

function badValue(key: string, path: Path, value: unknown): Fault {
  const { accepts } = keyInfoAt(path) ?? RULE_KEYS
  if (pathKey(path) === 'format' && typeof value === 'number' && value > RULE_FORMAT) {
    return { code: 'newer-format', found: value }
  }
  if (typeof value === 'string' && accepts.type === 'number' && /^\s*-?\d*[.,]\d+\s*$/.test(value)) {
    return { code: 'decimal-number', found: excerpt(value) }
  }
  const words = 'words' in accepts && typeof value === 'string' ? suggest(value, accepts.words ?? []) : undefined
  return { code: 'bad-value', key, found: excerpt(JSON.stringify(value) ?? ''), accepts, suggestion: words }
}

/** The path of the key that holds a refused value, without the indices inside that value. */
function owningKey(path: Path): Path {
  return typeof path.at(-1) === 'number' ? owningKey(path.slice(0, -1)) : path
}

/** Three defaults depend on the rest of the file. An empty list of hints is the same as none. */
export function withFittingDefaults(rules: Rules, written: Table): Rules {
  if (rules.hints?.length === 0) delete rules.hints
  if (rules.twist && written.food === undefined) rules.food = []
  if (rules.round.win_score && !valueAt(written, ['round', 'rank_by'])) rules.round.rank_by = 'score'
  if (rules.zone?.length && !rules.snakes.stepping && valueAt(written, ['snakes', 'stop_limit_s']) === undefined) {
    rules.snakes.stop_limit_s = ZONED_STOP_LIMIT_S
  }
  return rules
}

export function validateDocument(document: RuleDocument): Validated {
  const { values } = document
  const problems: Problem[] = []
  const refused = new Set<string>()
  const drop = (path: Path): void => {
    refused.add(pathKey(path))
    const table = valueAt(values, path.slice(0, -1))
    if (isTable(table)) Reflect.deleteProperty(table, path[path.length - 1])
  }

  for (const [key, { accepts }] of RULE_KEYS.keys ?? []) {
    const list = values[key]
    if (accepts.type !== 'tables' || !Array.isArray(list) || list.length <= accepts.most) continue
    const fault: Fault = { code: 'too-many', key: headerOf(key), limit: accepts.most }
    problems.push(errorAt(document.keyPlace([key, accepts.most]), fault))
    drop([key])
  }
  forgive(values, RULE_KEYS)

  for (const issue of rulesSchema.safeParse(values).error?.issues ?? []) {
    const path = issue.path as Path
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) {
        const isSkipped = problems.length > MAX_PROBLEMS || isUnspoken(values, path, key)
        const fault = isSkipped ? undefined : unknownKey(path, key)
        if (fault) problems.push(errorAt(document.keyPlace([...path, key]), fault))
        if (fault?.code === 'unknown-key' && fault.suggestion) refused.add(pathKey([...path, fault.suggestion]))
        drop([...path, key])
      }
      continue
    }
    const key = owningKey(path)
    if (refused.has(pathKey(key)) && valueAt(values, key) === undefined) continue
    problems.push(errorAt(document.valuePlace(path), badValue(document.keyName(key), key, valueAt(values, key))))
    drop(key)
  }

  return {
    rules: withFittingDefaults(rulesSchema.parse(values), values),
    problems,
    inDoubt: (path) => document.partial || path.some((_, index) => refused.has(pathKey(path.slice(0, index + 1)))),
  }
}
