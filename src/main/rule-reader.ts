import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { readModeEntry } from './rule-files'

let worker: Worker | undefined

/** The entry as JSON. A big file takes seconds, and the page's keys pass through this thread. One call at a time. */
export async function readInWorker(...job: Parameters<typeof readModeEntry>): Promise<string> {
  // The name is that of an entry in electron.vite.config.ts.
  worker ??= new Worker(join(import.meta.dirname, 'rule-reader.js'))
  worker.postMessage(job)
  const [json] = (await once(worker, 'message')) as [string]
  return json
}
