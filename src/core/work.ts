/** Long work that stops after each small part, so that its caller may draw a frame or give up. */
export type Work<Result> = Generator<void, Result>

/** The heaviest rules take 4 ms for a tick. */
export const TICKS_AT_A_TIME = 4

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}
