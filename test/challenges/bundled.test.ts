import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { meaningOf, setupFor } from '../../src/core/challenge/level'
import { featOf, medalFor } from '../../src/core/challenge/medals'
import { solutionBeside } from '../../src/core/challenge/solution-file'
import { worldsOf } from '../../src/core/challenge/worlds'
import { advanceRound, createRound } from '../../src/core/engine/match/round'
import { giveCommand } from '../../src/core/engine/moves/commands'
import { headOf } from '../../src/core/engine/state/body'
import { copyRound } from '../../src/core/engine/state/copy'
import { COMMANDS, headingOf, type Gear } from '../../src/core/engine/state/snake'
import type { Round } from '../../src/core/engine/state/state'
import { TICKS_PER_SECOND, ticksIn } from '../../src/core/engine/state/time'
import { parseReplay } from '../../src/core/replay/file'
import { parseScript } from '../../src/core/replay/script'
import { playThrough } from '../../src/core/replay/verify'
import { atOnce } from '../../src/core/work'
import { modeFrom } from '../core/rules/reading'
import { bundledLevels, playAgain, type Bundled } from './levels'
import { keysOf } from './solution-keys'

const levels = bundledLevels()
const called = (name: string) => levels.find((level) => level.name.endsWith(`-${name}.toml`))!
const worlds = worldsOf(levels.map((level) => ({ ...level, origin: 'bundled', fileName: level.name, problems: [] })))

it('has fifty levels in seven worlds, eight of them for two to four people', () => {
  expect(worlds.map((world) => world.levels.length)).toEqual([7, 7, 7, 7, 7, 8, 7])
  expect(new Set(levels.map(meaningOf)).size).toBe(50)
  expect(levels.filter(({ teamSizes }) => teamSizes.join() === '2,3,4')).toHaveLength(8)
})

it('opens each world to someone alone who has left a third of the earlier levels unwon', () => {
  let earlier = 0
  for (const { opensAt, levels } of worlds) {
    expect(opensAt).toBeLessThanOrEqual((earlier * 2) / 3)
    earlier += levels.length
  }
})

describe.each(levels)('$name', (level) => {
  const { rules } = level.mode

  it('has a limit of 90 seconds at most, a description and a goal', () => {
    expect(rules.round.time_limit_s).toBeGreaterThanOrEqual(10)
    expect(rules.round.time_limit_s).toBeLessThanOrEqual(90)
    expect([rules.description, rules.round.goal]).not.toContain(undefined)
  })

  it.each(level.teamSizes)('is won with gold by its solution for %i, with keys that hands can press', (people) => {
    const replay = parseReplay(readFileSync(solutionBeside(level.path, people), 'utf8')).replay!
    const { revision, ...setup } = setupFor(level, people)
    expect(replay.setup, 'record it again with `npm run solve`').toEqual(setup)
    expect(atOnce(playThrough(replay))).toBeUndefined()

    const { commands } = replay.rounds[0]
    const feat = featOf(playAgain(level, people, commands).match.round)!
    expect(medalFor(rules.challenge!, feat)).toBe('gold')
    expect(feat.ticks).toBeGreaterThanOrEqual(10 * TICKS_PER_SECOND)
    for (const own of commands.slice(0, people)) {
      const orders = [...parseScript([own])].flatMap(([tick, given]) => given.map(() => tick))
      const gaps = orders.slice(1).map((tick, index) => tick - orders[index])
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(ticksIn(100))
    }
    expect(keysOf(replay, people).filter(({ key }) => key === undefined)).toEqual([])
  })

  it.each(level.teamSizes)('is not won by %i who do nothing', (people) => {
    expect(featOf(playAgain(level, people, []).match.round)).toBeUndefined()
  })
})

/**
 * Tries every command at every cell. The snake is made a ghost, which only helps it, so its body is no part of a state.
 * A tutorial has no clock but its limit, so a state need not be seen twice.
 */
function canScore(level: Bundled, points: number, without?: Gear): boolean {
  const setup = setupFor(level, 1)
  const on = [...(setup.rules.on ?? []), ...modeFrom('on = [{ event = "move", give = "ghost" }]').rules.on!]
  const stateOf = ({ snakes: [snake], foods, variables }: Round) =>
    [headOf(snake.body), headingOf(snake), snake.gear, snake.turbo > 0, ...foods.keys(), variables].join(' ')
  const queue = [createRound({ ...setup, rules: { ...setup.rules, on } })]
  const seen = new Set(queue.map(stateOf))
  for (let before = queue.shift(); before; before = queue.shift()) {
    for (const command of [undefined, ...COMMANDS]) {
      const round = copyRound(before)
      const [snake] = round.snakes
      const head = headOf(snake.body)
      if (command) giveCommand(round, 0, command)
      if (snake.gear === without) continue
      const until = round.tick + (snake.gear === before.snakes[0].gear ? TICKS_PER_SECOND / 2 : 1)
      while (!round.outcome && round.tick < until && headOf(snake.body) === head) advanceRound(round)
      if (snake.score >= points) return true
      if (round.outcome || seen.has(stateOf(round))) continue
      seen.add(stateOf(round))
      queue.push(round)
    }
  }
  return false
}

it.each([
  ['tiptoe', 1, 'slow'],
  ['the-brook', 1, 'turbo'],
  ['knock-knock', 1, 'stop'],
  ['dead-ends', 2, 'reverse'],
] as const)('%s needs its apple %i, which cannot be had without the gear %s', (name, apple, gear) => {
  const level = called(name)
  expect(level.mode.rules.round.win_score).toBeGreaterThanOrEqual(apple)
  expect([canScore(level, apple), canScore(level, apple, gear)]).toEqual([true, false])
})
