import { signal } from '@preact/signals'

const USUAL_FRAME_MS = 1000 / 60
/** A longer gap counts as this long, so that no snake runs on through a stall of the machine, with nobody steering. */
const LONGEST_FRAME_MS = 100
const KEPT_FRAMES = 120

export interface FrameTime {
  gapMs: number
  scriptMs: number
}

export const frameTimesShown = signal(false)
/** The latest frames, while they are shown. */
export const frameTimes: FrameTime[] = []

export interface FrameLoop {
  wake(): void
  stop(): void
}

/** Calls `frame` on every frame until it returns false, and again from each `wake`. Asleep, it costs nothing. */
export function createFrameLoop(frame: (elapsedMs: number) => boolean): FrameLoop {
  let request: number | undefined
  let last: number | undefined

  function stop(): void {
    if (request !== undefined) cancelAnimationFrame(request)
    request = last = undefined
  }

  function run(now: number): void {
    const began = performance.now()
    const gapMs = last === undefined ? USUAL_FRAME_MS : now - last
    // Asked for first, so that a frame that throws is not the last.
    request = requestAnimationFrame(run)
    last = now
    if (!frame(Math.min(gapMs, LONGEST_FRAME_MS))) stop()
    if (!frameTimesShown.value) return
    if (frameTimes.push({ gapMs, scriptMs: performance.now() - began }) > KEPT_FRAMES) frameTimes.shift()
  }

  return {
    wake() {
      request ??= requestAnimationFrame(run)
    },
    stop,
  }
}
