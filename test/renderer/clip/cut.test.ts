import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { Replay } from '../../../src/core/replay/replay'
import { cutAround, fitted, lengthOf, msAt, reachOf, tickAt, trimmed } from '../../../src/renderer/clip/cut'

const replayOf = (ticks: number, speed = 100) => ({ details: { speed }, rounds: [{ ticks }] }) as Replay
const at = (tick: number) => ({ round: 1, tick })

it('opens on six seconds round the moment, slid into the round', () => {
  expect(cutAround(replayOf(6000), at(6000), true)).toMatchObject({ fromMs: -4400, toMs: 1600 })
  expect(cutAround(replayOf(6000), at(120), false)).toMatchObject({ fromMs: -1000, toMs: 5000 })
  expect(cutAround(replayOf(120), at(120), false)).toMatchObject({ fromMs: -1000, toMs: 1600 })
})

it('plays at the speed of the match, and slowly through the moment', () => {
  const replay = replayOf(6000, 150)
  const ticksIn = (slowMotion: boolean, fromMs: number) => {
    const cut = cutAround(replay, at(3000), slowMotion)
    return Math.round(tickAt(replay, cut, fromMs + 1000) - tickAt(replay, cut, fromMs))
  }
  expect([ticksIn(false, -800), ticksIn(true, -4000), ticksIn(true, -800), ticksIn(true, 400)]).toEqual([
    180, 180, 63, 180,
  ])
})

it('stays within the round and from 1 to 30 seconds, however it is trimmed', () => {
  const round = fc.record({ ticks: fc.nat(20_000), share: fc.nat(10), speed: fc.integer({ min: 50, max: 150 }) })
  const move = fc.record({
    handle: fc.constantFrom('fromMs' as const, 'toMs' as const),
    ms: fc.integer({ min: -40_000, max: 40_000 }),
    slowMotion: fc.boolean(),
  })
  fc.assert(
    fc.property(round, fc.array(move), ({ ticks, share, speed }, moves) => {
      const replay = replayOf(ticks, speed)
      let cut = cutAround(replay, at(Math.round((ticks * share) / 10)), true)
      for (const { handle, ms, slowMotion } of moves) {
        cut = trimmed(replay, fitted(replay, { ...cut, slowMotion }), handle, ms)
        const reach = reachOf(replay, cut)
        expect([cut.fromMs >= reach.fromMs, cut.toMs <= reach.toMs]).toEqual([true, true])
        expect([lengthOf(cut) >= 1000, lengthOf(cut) <= 30_000, lengthOf(cut) % 200]).toEqual([true, true, 0])
        expect(msAt(replay, cut, tickAt(replay, cut, ms))).toBeCloseTo(ms)
      }
    }),
    { seed: 1 },
  )
})
