import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { ModeEntry } from '../core/rules/library'
import type { readModeEntry } from './rule-files'

let worker: Worker | undefined

/** A big file takes seconds to read, and the page's keys pass through this thread. Await each before the next. */
export async function readInWorker(...job: Parameters<typeof readModeEntry>): Promise<ModeEntry> {
  // The name is that of an entry in electron.vite.config.ts.
  worker ??= new Worker(join(import.meta.dirname, 'rule-reader.js'))
  worker.postMessage(job)
  const [entry] = (await once(worker, 'message')) as [ModeEntry]
  return entry
}
