import type { Work } from '../../core/work'

/** Short enough for a key to feel answered, and long enough that drawing between slices takes little of the time. */
const SLICE_MS = 30

/** Gives the work's last step, if this slice finished it. */
export function oneSlice<Result>(work: Work<Result>): IteratorReturnResult<Result> | undefined {
  for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
    const step = work.next()
    if (step.done) return step
  }
  return undefined
}

/** Does long work while the window stays alive. Once `goesOn` says no, the work is dropped and never resolves. */
export function inSlices<Result>(work: Work<Result>, goesOn: () => boolean, priority?: TaskPriority): Promise<Result> {
  return new Promise((resolve) => {
    const slice = (): void => {
      if (!goesOn()) return
      const step = oneSlice(work)
      if (step) return resolve(step.value)
      void scheduler.postTask(slice, { priority })
    }
    void scheduler.postTask(slice, { priority })
  })
}
