import { parentPort } from 'node:worker_threads'
import { readModeEntry } from './rule-files'

parentPort?.on('message', (job: Parameters<typeof readModeEntry>) =>
  parentPort?.postMessage(JSON.stringify(readModeEntry(...job))),
)
