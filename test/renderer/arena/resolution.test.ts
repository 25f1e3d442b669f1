import { expect, it } from 'vitest'
import { Resolution } from '../../../src/renderer/arena/resolution'

const ON_TIME_MS = 1000 / 60

/** Plays on a machine whose frames take so long. Gives the second of each change of resolution, and the last share. */
function play(seconds: number, frameMsAt: (share: number, second: number) => number) {
  const resolution = new Resolution()
  const changes: number[] = []
  for (let ms = 0; ms < seconds * 1000;) {
    const { share } = resolution
    const frameMs = frameMsAt(share, ms / 1000)
    resolution.count(frameMs)
    ms += frameMs
    if (resolution.share !== share) changes.push(Math.round(ms / 1000))
  }
  return { changes, share: resolution.share }
}

it('stays full on time, on a television at 50 Hz, and through hitches and stalls', () => {
  let frames = 0
  for (const pace of [() => ON_TIME_MS, () => 20, () => (frames++ % 40 ? ON_TIME_MS : 80), () => 100])
    expect(play(120, pace).changes).toEqual([])
})

it('is lowered after a late second, and tries the full one ever more seldom while that is late', () => {
  const { changes, share } = play(400, (each) => (each === 1 ? 2 * ON_TIME_MS : ON_TIME_MS))
  expect(share).toBe(0.5)
  expect(changes).toEqual([2, 7, 8, 28, 29, 110, 111].map((second) => expect.closeTo(second, -0.5)))
})

it('returns for good once there is room', () => {
  const { changes, share } = play(120, (each, second) => (each === 1 && second < 4 ? 40 : ON_TIME_MS))
  expect([changes, share]).toEqual([[2, 7], 1])
})

it('stays low without trying while even that is late', () => {
  expect(play(120, (each) => 60 * each)).toEqual({ changes: [2], share: 0.5 })
})

it('gives up at once where fewer pixels gain nothing, as on a screen at 30 Hz', () => {
  expect(play(300, () => 2 * ON_TIME_MS)).toEqual({ changes: [2, 3], share: 1 })
})
