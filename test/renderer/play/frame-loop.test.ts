import { afterEach, expect, it, vi } from 'vitest'
import { createFrameLoop } from '../../../src/renderer/play/frame-loop'

afterEach(() => vi.unstubAllGlobals())

function loopOver(times: number[], keepsRunning = () => true) {
  const waiting = []
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback))
  const elapsed: number[] = []
  const loop = createFrameLoop((ms) => {
    elapsed.push(Math.round(ms))
    return keepsRunning()
  })
  loop.wake()
  loop.wake()
  for (const now of times) for (const callback of waiting.splice(0)) callback(now)
  return elapsed
}

it('keeps time through slow frames, but counts a stall as one frame', () => {
  expect(loopOver([0, 16, 66, 5066, 5082])).toEqual([17, 16, 50, 17, 16])
})

it('asks for no more frames once the picture is at rest', () => {
  expect(loopOver([0, 16, 32], () => false)).toHaveLength(1)
})
