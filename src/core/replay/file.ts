import { z } from 'zod'
import { ENGINE_REVISION } from '../engine/revision'
import { excerpt } from '../rules/problem'
import { isTooLong, MAX_REPLAY_BYTES } from './limits'
import type { Replay } from './replay'
import { replaySchema } from './schema'
import type { Mismatch } from './verify'

export const REPLAY_FILE = /\.viboras$/i

function hasNewerEngine({ engine }: { engine?: unknown }): boolean {
  return typeof engine === 'number' && engine > ENGINE_REVISION
}

export const REPLAY_FORMAT = {
  name: 'viboras-replay',
  version: 1,
  schema: replaySchema,
  maxBytes: MAX_REPLAY_BYTES,
  indent: 1,
  isNewer: hasNewerEngine,
}

export type ReplayFault =
  | { code: 'not-a-replay' | 'cut-short' | 'newer' | 'too-big' | 'too-long' }
  | { code: 'bad-field'; field: string }
  | { code: 'unreadable'; reason: string }
  | ({ code: 'differs' } & Mismatch)

export type ReplayReading = { replay: Replay; fault?: undefined } | { replay?: undefined; fault: ReplayFault }

const envelope = z.object({
  format: z.literal(REPLAY_FORMAT.name),
  version: z.int().min(1),
  engine: z.unknown().optional(),
})

const lengthSchema = z.object({ rounds: z.array(z.object({ ticks: z.number(), commands: z.array(z.string()) })) })

/** Zod gathers every fault, and a list of millions of wrong items would keep it busy for minutes. */
const MOST_VALUES = 200_000

function countValues(text: string): number {
  let count = 0
  for (let at = text.indexOf(','); at >= 0 && count <= MOST_VALUES; at = text.indexOf(',', at + 1)) count++
  return count
}

function readFields(json: unknown): ReplayReading {
  const { data: head } = envelope.safeParse(json)
  if (!head) return { fault: { code: 'not-a-replay' } }
  if (head.version > REPLAY_FORMAT.version || hasNewerEngine(head)) return { fault: { code: 'newer' } }

  const { data: length } = lengthSchema.safeParse(json)
  if (length && isTooLong(length)) return { fault: { code: 'too-long' } }

  const { data: replay, error } = replaySchema.safeParse(json)
  if (replay) return { replay }
  const [issue] = error.issues
  const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])]
  return { fault: { code: 'bad-field', field: excerpt(path.join('.')) } }
}

/** Checks all that can be checked without playing it. */
export function parseReplay(text: string): ReplayReading {
  if (text.length > MAX_REPLAY_BYTES || countValues(text) > MOST_VALUES) return { fault: { code: 'too-big' } }
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { fault: { code: text.trim() === '' || text.includes(REPLAY_FORMAT.name) ? 'cut-short' : 'not-a-replay' } }
  }
  return readFields(json)
}
