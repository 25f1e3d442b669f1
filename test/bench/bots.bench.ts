// What bots take of a frame at 60 a second, the engine's two ticks included. docs/bots.md gives the method.
import type { Mode } from '../../src/core/rules/read'
import type { Skill } from '../../src/core/rules/schema'
import { botRound, bundled } from './bots/contests'
import { timeOf, verdict } from './bots/verdict'

/** Ten minutes of play, from a cold start. */
const FRAMES = 36_000

function frameTimes(mode: Mode, bots: Skill[]) {
  const times: number[] = []
  for (let seed = 1; times.length < FRAMES; seed++) {
    const { round, tick } = botRound(mode, bots, seed)
    while (!round.outcome && times.length < FRAMES) times.push(timeOf(() => [tick(), tick()]))
  }
  return times.sort((a, b) => a - b)
}

function measure(name: string, mode: Mode, bots: Skill[], targetMs: number) {
  const times = frameTimes(mode, bots)
  const [usual, rare] = [0.99, 0.999].map((share) => times[Math.ceil(FRAMES * share) - 1])
  const detail = `99.9th percentile ${rare.toFixed(2)} ms`
  verdict(`${name}, 99th pct`, `${usual.toFixed(2)} ms`, `< ${targetMs} ms`, usual < targetMs, detail)
}

measure('three hard bots on 46×22', bundled('viboras'), Array(3).fill('hard'), 2)
measure('40 normal bots on 128×63', bundled('snake-pit'), Array(4).fill('normal'), 4)
