import { on } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { readModeEntry } from './rule-files'

/** Reading leaves tens of megabytes of heap behind, which go with the worker once it has been idle for this long. */
const IDLE_MS = 5000

let reader: { worker: Worker; answers: AsyncIterator<unknown> } | undefined
let unanswered = 0
let dismissal: NodeJS.Timeout | undefined

function hire(): NonNullable<typeof reader> {
  // The name is that of an entry in electron.vite.config.ts.
  const worker = new Worker(join(import.meta.dirname, 'rule-reader.js'))
  return { worker, answers: on(worker, 'message') }
}

function dismiss(): void {
  void reader?.worker.terminate()
  reader = undefined
}

/** The entry as JSON. A big file takes seconds, and the page's keys pass through this thread. Calls take turns. */
export async function readInWorker(...job: Parameters<typeof readModeEntry>): Promise<string> {
  const { worker, answers } = (reader ??= hire())
  clearTimeout(dismissal)
  unanswered++
  worker.postMessage(job)
  const [json] = (await answers.next()).value as [string]
  if (--unanswered === 0) dismissal = setTimeout(dismiss, IDLE_MS)
  return json
}
