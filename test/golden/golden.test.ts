import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { CRASH_CAUSES, type RoundEvent } from '../../src/core/engine/state/events'
import { GEARS } from '../../src/core/engine/state/snake'
import { seatScore, seatState } from '../../src/core/engine/state/standing'
import { recordAgain } from '../../src/core/replay/recording'
import type { Replay } from '../../src/core/replay/replay'
import { playThrough } from '../../src/core/replay/verify'
import { parseExpression } from '../../src/core/rules/expression/parse'
import {
  BINARY_LEVELS,
  COMPOUND_OPERATORS,
  FUNCTIONS,
  QUERIES,
  UNARY_OPERATORS,
} from '../../src/core/rules/expression/tree'
import type { KeyInfo } from '../../src/core/rules/fields'
import { FOOD_KINDS } from '../../src/core/rules/food-kinds'
import { formulasOf } from '../../src/core/rules/formulas'
import { RULE_KEYS } from '../../src/core/rules/schema'
import { isLanguageKey } from '../../src/core/rules/translations'
import { ROUND_VARIABLES, SNAKE_VARIABLES } from '../../src/core/rules/variables'
import { BUILT_IN_POWERS } from '../../src/core/rules/vocabulary'
import { entryOf } from '../../src/core/stats/game-entry'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { atOnce } from '../../src/core/work'
import { readReplayFile } from '../../src/main/archive/replay-files'
import { GOLDEN_GAMES } from './games'

const FOLDER = join(import.meta.dirname, '../fixtures/replays')
const NAMES = readdirSync(FOLDER)
const read = (name: string) => readReplayFile(join(FOLDER, name))
/** The shortest first, since most checks end at the first that serves. */
const REPLAYS = NAMES.flatMap((name) => read(name).replay ?? []).sort((a, b) => a.rounds[0].ticks - b.rounds[0].ticks)

it.each(NAMES)('%s opens and plays as it was recorded', (name) => {
  const { replay, fault } = read(name)
  expect(fault ?? atOnce(playThrough(replay!))).toBeUndefined()
})

it('gives the history the scores that the players saw', () => {
  for (const replay of REPLAYS.filter(({ rounds }) => rounds.length === 1 && rounds[0].ticks < 10_000)) {
    const recording = atOnce(recordAgain(replay))
    const { round } = recording.match
    const shown = replay.setup.seats.map(({ seat }) => seatScore(round, seatState(round, seat)!))
    expect(entryOf(recording, replay.details).seats.map(({ score }) => score)).toEqual(shown)
  }
})

it('has a file for each golden game', () => {
  expect(Object.keys(GOLDEN_GAMES).filter((id) => !NAMES.includes(`${id}.viboras`))).toEqual([])
})

/** Whether some golden replay stops verifying after this change, which shows that it depends on what was changed. */
function matters(change: (setup: Replay['setup']) => unknown) {
  return REPLAYS.some((replay) => {
    const setup = structuredClone(replay.setup)
    change(setup)
    return JSON.stringify(setup) !== JSON.stringify(replay.setup) && atOnce(playThrough({ ...replay, setup }))
  })
}

/** Keys for the lobby, the eye or the bots. A replay holds what `[arena]` and `teams` come to, which is checked below. */
const NOT_PLAY =
  /^(format|twist|hints\.|challenge\.|rival\.|description|m.._players|arena\.|round\.teams|snakes\.paint_head|wild\.skill)/
const SHOWN_ONLY =
  /\b(name|color|look|label|say|sound|goal|shows|progress|round\.target|aimed_at|sight|light|min|option\.max)$/

function keysOf({ keys }: KeyInfo, prefix = ''): [string, KeyInfo][] {
  return [...keys!]
    .filter(([key]) => !isLanguageKey(key))
    .flatMap(([key, info]) => (info.keys ? keysOf(info, `${key}.`) : [[prefix + key, info]]))
}

/** The values that are replaced in turn: each word, and any other value that a replay has set. */
function valuesOf({ accepts }: KeyInfo): [string, (value) => unknown][] {
  const swap = (word, other) => (value) => (value === word ? other : value)
  if (accepts.type === 'word') {
    return accepts.words.map((word, index, all) => [word, swap(word, all[(index + 1) % all.length])])
  }
  if (accepts.type === 'flag')
    return [true, false, ...(accepts.words ?? [])].map((flag) => [String(flag), swap(flag, flag !== true)])
  if (['cells', 'names', 'numbers'].includes(accepts.type)) return [[accepts.type, () => undefined]]
  if (accepts.type === 'formula') return [['a formula', (value) => (value === undefined ? value : '1')]]
  const { low, words = [] } = accepts as KeyInfo['accepts'] & { type: 'number' }
  const nudge = (value) => (typeof value === 'number' && value > 0 ? (value > low ? low : value + 1) : value)
  return [
    ['a number', nudge],
    ...words.map((word, index): [string, typeof nudge] => [word, swap(word, words[index + 1] ?? low)]),
  ]
}

describe('the golden replays', () => {
  it('depend on every key of a rule file, and on each of its words', () => {
    const idle = keysOf(RULE_KEYS)
      .filter(([path]) => !NOT_PLAY.test(path) && !SHOWN_ONLY.test(path))
      .flatMap(([path, info]) => {
        const [key, table] = path.split('.').reverse()
        const tablesOf = (rules) => [table ? (rules[table] ?? []) : rules].flat()
        return valuesOf(info)
          .filter(([, changed]) => !matters(({ rules }) => tablesOf(rules).forEach((t) => (t[key] = changed(t[key])))))
          .map(([value]) => `${path} = ${value}`)
      })
    expect(idle).toEqual([])
  })

  it.each<[string, Parameters<typeof matters>[0]]>([
    ['the seed', (setup) => setup.seed++],
    ['teams', ({ seats }) => seats.forEach((seat) => (seat.team = 0))],
    ['pairs changing ends', ({ rules }) => delete rules.round.teams],
    ['handicaps', ({ seats }) => seats.forEach((seat) => (seat.pace = 100))],
    ['help', ({ seats }) => seats.forEach((seat) => delete seat.help)],
    ['evening out', (setup) => delete setup.evensOut],
    ['wisps', ({ seats }) => seats.forEach((seat) => delete seat.haunts)],
    ['wrapping', ({ arenas }) => arenas.forEach((arena) => (arena.wrap = false))],
    ['rotating arenas', ({ arenas }) => arenas.splice(1)],
    [
      'where portals lead',
      ({ arenas: [arena] }) => {
        const row = arena.map.findIndex((each) => /A.*B/.test(each))
        if (row >= 0) arena.map[row] = arena.map[row].replace(/A(.*)B/, 'B$1A')
      },
    ],
  ])('depend on %s', (_what, change) => {
    expect(matters(change)).toBe(true)
  })

  it('hold every event, crash, gear, meal and ending', () => {
    const seen = new Set<string>()
    const note = (event: RoundEvent) => {
      const detail = event['cause'] ?? event['gear'] ?? event['reason'] ?? event['power'] ?? event['food']?.kind
      seen.add(event.type).add(`${event.type} ${detail}`)
    }
    for (const replay of REPLAYS) atOnce(playThrough(replay, (_match, events) => events.forEach(note)))
    const wanted = [
      ...['food-appeared', 'food-expired', 'food-removed', 'reversed', 'blocked', 'escaped', 'returned', 'taken-over'],
      ...['egg-laid', 'hatched', 'monster-contact', 'seat-out', 'walls-warning', 'ring-closed', 'rule-fault'],
      ...['gained', 'power-gained', 'power-lost', 'shielded', 'warped', 'kicked', 'bitten', 'said', 'announced'],
      ...['walls-placed', 'walls-gone', 'zone-warning', 'zone-jumped', 'door-opened', 'door-shut', 'dropped'],
      ...[
        'thing-appeared',
        'thing-expired',
        'thing-removed',
        'thing-hurt',
        'thing-destroyed',
        'hit',
        'bumped',
        'pushed',
      ],
      ...BUILT_IN_POWERS.map((power) => `power-gained ${power}`),
      ...CRASH_CAUSES.map((cause) => `crashed ${cause}`),
      ...GEARS.map((gear) => `gear-changed ${gear}`),
      ...FOOD_KINDS.map((kind) => `food-eaten ${kind}`),
      ...Object.keys(CATALOGUES.en.match.reasons).map((reason) => `round-over ${reason}`),
    ]
    expect(wanted.filter((each) => !seen.has(each))).toEqual([])
  })

  it('use every operator, function and built-in name', () => {
    const seen = new Set<string>()
    const formulas = REPLAYS.flatMap(({ setup }) => formulasOf(setup.rules).map(({ text }) => parseExpression(text)))
    JSON.stringify(formulas, (_key, node) => {
      if (node?.type) seen.add(`${node.type} ${node.operator ?? node.callee ?? node.name ?? ''}`.trim())
      return node
    })
    const wanted = [
      ...['choice', 'sequence', 'assign', 'name value', 'name size[1]', 'name del[2]', 'name score[seat]'],
      ...BINARY_LEVELS.flat().map((operator) => `binary ${operator}`),
      ...UNARY_OPERATORS.map((operator) => `unary ${operator}`),
      ...COMPOUND_OPERATORS.map((operator) => `assign ${operator}`),
      ...Object.keys(FUNCTIONS).map((name) => `call ${name}`),
      ...Object.keys(QUERIES).map((name) => `query ${name}`),
      ...[...ROUND_VARIABLES, ...SNAKE_VARIABLES].map((name) => `name ${name.toLowerCase()}`),
    ]
    expect(wanted.filter((each) => !seen.has(each))).toEqual([])
  })
})
