import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { MAX_SEED } from '../core/chance'

export const launchRequestSchema = z.object({ paths: z.array(z.string()), seed: z.int().optional() })

/** What `viboras [FILE] [--seed N]` asks for. The paths are absolute. */
export type LaunchRequest = z.output<typeof launchRequestSchema>

/** Other switches are Chromium's. Returns a message for a wrong call. */
export function parseLaunchRequest(args: string[], startsWithApp: boolean): LaunchRequest | string {
  const { values, positionals } = parseArgs({ args, options: { seed: { type: 'string' } }, strict: false })
  // Some file managers pass a URL.
  const paths = positionals
    .slice(startsWithApp ? 1 : 0)
    .map((file) => (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file)))
  if (values.seed === undefined) return { paths }
  const seed = Number(values.seed)
  if (/^\d+$/.test(String(values.seed)) && seed <= MAX_SEED) return { paths, seed }
  return `--seed takes a whole number from 0 to ${MAX_SEED}.`
}
