import { advanceRound, createRound } from '../../../src/core/engine/match/round'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import type { Pose, Stamp } from '../../../src/renderer/arena/brush'
import { RoundPicture } from '../../../src/renderer/arena/round-picture'
import type { Point } from '../../../src/renderer/arena/spine'
import { setupFrom } from '../setup-from'

export const FRAME_MS = 1000 / 60
export const LANE = `[arena]\nmap = """\n${['.'.repeat(12), '.'.repeat(12), '....>.......', ...Array(5).fill('.'.repeat(12))].join('\n')}\n"""`
export const SLOW = '[snakes]\ndelay_ms = 5000'

/** One snake heading right from [4, 2], and a brush that lists what is stamped. */
export function watch(rules: string, reducedMotion = false, language = 'en', { arena = LANE, theme = 'night' } = {}) {
  const round = createRound(setupFrom(`${rules}\n${arena}`, 1))
  const spectacle = new RoundPicture(round)
  function frame(ticks = 2, elapsedMs = FRAME_MS) {
    for (let tick = 0; tick < ticks; tick++) for (const event of advanceRound(round)) spectacle.show(event)
    const stamps: ({ key: string } & Point & Pose)[] = []
    const motes: typeof stamps = []
    const stamp: Stamp = ({ key }, { x, y }, pose) =>
      (key.startsWith('mote') ? motes : stamps).push({ key, x, y, ...pose })
    let jolted = false
    const jolt = (right: number, down: number) => (jolted = right !== 0 || down !== 0)
    let dark
    const darken = (pools, depth) => (dark = { pools, depth, covered: stamps.length })
    const brush = { under: stamp, over: stamp, jolt, darken, ink: { stroke() {}, bars() {}, cone() {} } }
    const options = { theme, language, reducedMotion, gearNames: CATALOGUES.en.game.gears } as const
    const running = spectacle.draw(brush, { round, fraction: 0, elapsedMs }, options, 1)
    return {
      running,
      jolted,
      dark,
      stamps,
      motes,
      all: (name: string) => stamps.filter(({ key }) => key.startsWith(name)),
    }
  }
  const film = (frames: number, ticks = 2) => Array.from({ length: frames }, () => frame(ticks))
  return { round, frame, film }
}

export const changesOf = <Value>(values: Value[]) => values.filter((value, index) => value !== values[index - 1])

export const atStart = (actions: string) => `[[on]]\nevent = "start"\n${actions}`
