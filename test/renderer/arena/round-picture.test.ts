import { describe, expect, it } from 'vitest'
import { giveCommand } from '../../../src/core/engine/commands'
import { advanceRound, createRound } from '../../../src/core/engine/round'
import { game } from '../../../src/core/text/en/game'
import type { Pose, Stamp } from '../../../src/renderer/arena/brush'
import { RoundPicture } from '../../../src/renderer/arena/round-picture'
import type { Point } from '../../../src/renderer/arena/spine'
import { setupFrom } from '../setup-from'

const FRAME_MS = 1000 / 60
const LANE = `[arena]\nmap = """\n${['.'.repeat(12), '.'.repeat(12), '....>.......', ...Array(5).fill('.'.repeat(12))].join('\n')}\n"""`
const SLOW = '[snakes]\ndelay_ms = 5000'

/** One snake heading right from [4, 2], and a brush that lists what is stamped. */
function watch(rules: string, reducedMotion = false) {
  const round = createRound(setupFrom(`${rules}\n${LANE}`, 1))
  const spectacle = new RoundPicture(round)
  function frame(ticks = 2, elapsedMs = FRAME_MS) {
    for (let tick = 0; tick < ticks; tick++) for (const event of advanceRound(round)) spectacle.show(event)
    const stamps: ({ key: string } & Point & Pose)[] = []
    const stamp: Stamp = ({ key }, { x, y }, pose) => stamps.push({ key, x, y, ...pose })
    let jolted = false
    const jolt = (right: number, down: number) => (jolted = right !== 0 || down !== 0)
    const brush = { under: stamp, over: stamp, jolt, ink: { stroke() {}, bars() {}, cone() {}, decals() {} } }
    const options = { theme: 'night', language: 'en', reducedMotion, gearNames: game.gears } as const
    const running = spectacle.draw(brush, { round, fraction: 0, elapsedMs }, options, 1)
    return { running, jolted, stamps, all: (name: string) => stamps.filter(({ key }) => key.startsWith(name)) }
  }
  const film = (frames: number, ticks = 2) => Array.from({ length: frames }, () => frame(ticks))
  return { round, frame, film }
}

const changesOf = <Value>(values: Value[]) => values.filter((value, index) => value !== values[index - 1])

describe('a key', () => {
  it('turns the eyes before any tick has passed', () => {
    const { round, frame } = watch(SLOW)
    expect(frame(0).all('head')[0].key).toContain('calm 0')
    giveCommand(round, 0, 'left')
    expect(frame(0).all('head')[0].key).toContain('calm -1')
  })

  it('names the gear before any tick has passed', () => {
    const { round, frame } = watch(SLOW)
    expect(frame(0).all('tag')).toEqual([])
    giveCommand(round, 0, 'down')
    expect(frame(0).all('tag Slow')).toHaveLength(1)
  })
})

describe('a food', () => {
  const BOOST = '[[food]]\nkind = "boost"\ncolor = "#123456"\nat = [[5, 2]]\nwhen = "1"\npoints = 70'

  it('stays until the head covers it, and then gives way to its growth', () => {
    const { round, frame } = watch(`[snakes]\ndelay_ms = 100\n${BOOST}`)
    const bitten = frame(14)
    expect([round.foods.size, bitten.all('food boost 5').length, bitten.all('caption').length]).toEqual([0, 1, 0])
    frame(8)
    const swallowed = frame(0)
    expect([swallowed.all('food').length, swallowed.all('caption +5').length]).toEqual([0, 1])
  })

  it('shows points where the mode ranks by score', () => {
    const { film } = watch(`[round]\nrank_by = "score"\n${BOOST}`)
    expect(film(20).at(-1)!.all('caption +70')).toHaveLength(1)
  })

  it('paints the head if the mode says so', () => {
    const { film } = watch(`[snakes]\npaint_head = true\n${BOOST}`)
    expect(changesOf(film(20).map(({ all }) => all('head')[0].key.split(' ')[1]))).toEqual(['#ffd23f', '#123456'])
  })
})

describe('a crash', () => {
  const DOOMED = 'food = []\n[snakes]\nlength = 5\ndelay_ms = 20'

  it('pops the body one segment after another, comes to rest and leaves its cell marked', () => {
    const frames = watch(DOOMED).film(120)
    expect(changesOf(frames.map(({ all }) => all('bead').length))).toEqual([0, 4, 3, 2, 1, 0])
    expect(changesOf(frames.map(({ running }) => running))).toEqual([false, true, false])
    expect(frames.at(-1)!.stamps).toMatchObject([{ key: 'crash #ffd23f', x: 11.5, y: 2.5 }])
  })

  it('jolts the board once, unless motion is reduced', () => {
    const jolts = (reduced: boolean) =>
      changesOf(
        watch(DOOMED, reduced)
          .film(120)
          .map(({ jolted }) => jolted),
      )
    expect([jolts(false), jolts(true)]).toEqual([[false, true, false], [false]])
  })

  it('throws nothing about under reduced motion', () => {
    const pieces = (reduced: boolean) =>
      watch(DOOMED, reduced)
        .film(120)
        .flatMap(({ all }) => [...all('dot'), ...all('spark'), ...all('ripple')])
    expect(pieces(false)).not.toEqual([])
    expect(pieces(true)).toEqual([])
  })
})

describe.each([
  ['an expiring food', 'food', `${SLOW}\n[[food]]\nlasts_ms = 16000\nat = [[0, 7]]`, 12 * 120 + 1],
  ['a closing ring', 'hazard', `${SLOW}\n[round]\nclose_in_s = 2`, 1],
])('%s', (_, name, rules, firstTick) => {
  function flashesInASecond(speed: number, reducedMotion = false) {
    const { frame, film } = watch(rules, reducedMotion)
    frame(firstTick)
    const alphas = film(59, 2 * speed).map(({ all }) => all(name)[0].alpha!)
    return alphas.filter((alpha, index) => alpha > alphas[index - 1] && alpha >= alphas[index + 1]).length
  }

  it.each([1, 4])('flashes once or twice a second at %i times the speed', (speed) => {
    expect([1, 2]).toContain(flashesInASecond(speed))
  })

  it('does not flash under reduced motion', () => {
    expect(flashesInASecond(1, true)).toBe(0)
  })
})

it('moves nothing by itself under reduced motion', () => {
  const { frame } = watch('[[food]]\n[[monster]]', true)
  expect(frame(0, 1234).stamps).toEqual(frame(0, 321).stamps)
})
