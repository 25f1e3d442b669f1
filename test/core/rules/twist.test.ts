import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { advanceRound, createRound } from '../../../src/core/engine/match/round'
import { createSetup } from '../../../src/core/engine/state/setup'
import { readRules } from '../../../src/core/rules/read'
import { layTwist, onTrial, withTwists } from '../../../src/core/rules/twist'
import { labelNamed } from '../../../src/core/text/labels'
import { viboras } from '../../main/cli/viboras'
import { scratchFolder } from '../../main/scratch-folder'
import { twists } from '../../rules/bundled'

const modeOf = (text: string) => readRules('mode.toml', text || 'format = 1').mode!
const twistOf = (text: string) => readRules('twist.toml', `twist = true\n${text}`).mode!

function firstTick(mode: string, ...laid: string[]) {
  const round = createRound(
    createSetup(withTwists(modeOf(mode), laid.map(twistOf))!, { seats: [{ seat: 1 }], seed: 1 }),
  )
  advanceRound(round)
  return round
}

describe('a twist', () => {
  it('has no default food, except on trial', () => {
    expect(twistOf('').rules.food).toEqual([])
    expect(firstTick('', '').foods.size).toBe(1)
    expect(firstTick('', '[[food]]\nkeep = 3').foods.size).toBe(4)
    expect(onTrial(twistOf('')).rules.food).toHaveLength(1)
  })

  it('overrides the snakes keys that it writes, even with their defaults, and no others', () => {
    const { rules } = firstTick(
      '[snakes]\nlength = 7\nturbo = 2\nreverse = 4',
      '[snakes]\nturbo = 0',
      '[snakes]\nlength = 5',
    )
    expect(rules.snakes).toMatchObject({ length: 5, turbo: 0, reverse: 4 })
    expect(rules.name).toBe('mode + twist + twist')
  })

  it('keeps its variables, meters, powers, zones and foods apart from those of the same name', () => {
    const file = (amount: number) => `
      init = "n = ${amount}"
      [[meter]]
      name = "fuel"
      start = ${amount}
      [[power]]
      name = "it"
      [[zone]]
      name = "hill"
      rect = [0, ${amount}, 9, 1]
      [[food]]
      name = "nut"
      zone = "hill"
      keep = ${amount}
      [[on]]
      event = "start"
      give = ["it", "shield"]
      [[on]]
      event = "when"
      if = "count(nut) > 0 && has(it)"
      do = "n += 1, me.fuel += n"
      points = "100 * fuel + count(nut)"`
    const round = firstTick(file(2), file(3), file(4))
    expect(round.seats[0].meters).toEqual([5, 7, 9])
    expect(round.snakes[0].score).toBe(502 + 703 + 904)
    expect(round.snakes[0].powers).toHaveLength(4)
    expect(round.rules.meter!.map(({ name }) => labelNamed(round.rules, name!, 'en'))).toEqual(['fuel', 'fuel', 'fuel'])
  })

  it('reads a built-in name that the other file took for a variable', () => {
    const [claims, reads] = [
      'init = "lives = 40"\n[[on]]\nevent = "start"\npoints = "lives"',
      '[[on]]\nevent = "start"\npoints = "lives"',
    ]
    expect(firstTick(claims, reads).snakes[0].score).toBe(41)
    expect(firstTick(reads, claims).snakes[0].score).toBe(41)
  })

  it.each(['[arena]\nwidth = 20', '[round]\nwins = 1', '[wild]\ncount = 1'])('may not have %s', (table) => {
    expect(readRules('a.toml', `twist = true\n${table}`).problems).toMatchObject([{ code: 'not-in-twist', line: 2 }])
  })

  it('is told on which of its lines it does not fit', () => {
    const mode = modeOf('[arena]\nwidth = 20\nheight = 12\n[round]\nwin_size = 6')
    expect(layTwist(mode, twistOf('[snakes]\n\nlength = 6')).problems).toMatchObject([
      { code: 'won-at-start', line: 4 },
    ])
    expect(layTwist(mode, twistOf('[[food]]\n[[food]]\nat = [[30, 2]]')).problems).toMatchObject([
      { code: 'at-outside', line: 3 },
    ])
  })

  it('comes in at least twelve bundled kinds, each clean and described', () => {
    expect(twists.length).toBeGreaterThanOrEqual(12)
    for (const { mode, problems } of twists) {
      expect(problems).toEqual([])
      expect(mode!.rules).toMatchObject({
        twist: true,
        description: expect.any(String),
      })
    }
  })
})

describe('--twist', () => {
  it('takes names and files, more than once', () => {
    const file = join(scratchFolder(), 'long.toml')
    writeFileSync(file, 'twist = true\n[snakes]\nlength = 9')
    const { stdout } = viboras([
      'trace',
      'viboras',
      '--players',
      '2',
      '--ticks',
      '1',
      '--twist',
      'magnets',
      '--twist',
      file,
      '--json',
    ])
    expect(JSON.parse(stdout).snakes).toMatchObject(Array(2).fill({ size: 9, powers: ['magnet'] }))
    expect(viboras(['simulate', 'tag', '--rounds', '1', '--twist', 'fangs']).stdout).toContain('Tag + Fangs')
  })

  it('checks the combination, and names the cause', () => {
    const file = join(scratchFolder(), 'long.toml')
    writeFileSync(
      file,
      'twist = true\n[snakes]\nlives = "unlimited"\n[[on]]\nevent = "start"\nwin = true\n[[food]]\nat = [[40, 2]]',
    )
    expect(viboras(['check', 'tag', '--twist', file])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/long.toml:7:1: .*over tag/),
    })
    expect(viboras(['check', 'tag', '--twist', 'fang']).stderr).toContain('no such bundled twist; did you mean fangs?')
    writeFileSync(file, 'name = "Plain"')
    expect(viboras(['check', 'tag', '--twist', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not a twist'),
    })
  })
})
