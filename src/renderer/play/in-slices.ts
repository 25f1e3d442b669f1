import type { Work } from '../../core/replay/work'

const SLICE_MS = 12

/** Does long work while the window stays alive. Once `goesOn` says no, the work is dropped and never resolves. */
export function inSlices<Result>(work: Work<Result>, goesOn: () => boolean): Promise<Result> {
  return new Promise((resolve) => {
    const slice = (): void => {
      if (!goesOn()) return
      for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
        const step = work.next()
        if (step.done) return resolve(step.value)
      }
      void scheduler.postTask(slice)
    }
    slice()
  })
}
