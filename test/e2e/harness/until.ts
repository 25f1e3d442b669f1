import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 30_000

/** Tries again until the attempt stops throwing. */
export async function untilItWorks<Result>(attempt: () => Promise<Result>) {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (Date.now() > deadline) throw error
      await sleep(40)
    }
  }
}
