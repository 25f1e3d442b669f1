import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { MAX_SEED } from '../core/chance'
import { ADDRESS_RULE, mayListenOn } from './phones/addresses'

export const launchRequestSchema = z.object({
  paths: z.array(z.string()),
  seed: z.int().optional(),
  phonesAddress: z.string().optional(),
})

/** What `viboras [FILE] [--seed N] [--phones-address ADDRESS]` asks for. The paths are absolute. */
export type LaunchRequest = z.output<typeof launchRequestSchema>

/** Other switches are Chromium's. Returns a message for a wrong call. */
export function parseLaunchRequest(args: string[], startsWithApp: boolean): LaunchRequest | string {
  const options = { seed: { type: 'string' }, 'phones-address': { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args, options, strict: false })
  // Some file managers pass a URL.
  const paths = positionals
    .slice(startsWithApp ? 1 : 0)
    .map((file) => (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file)))
  const phonesAddress = values['phones-address']?.toString()
  if (phonesAddress !== undefined && !mayListenOn(phonesAddress)) return `--phones-address takes ${ADDRESS_RULE}.`
  if (values.seed === undefined) return { paths, phonesAddress }
  const seed = Number(values.seed)
  if (/^\d+$/.test(String(values.seed)) && seed <= MAX_SEED) return { paths, seed, phonesAddress }
  return `--seed takes a whole number from 0 to ${MAX_SEED}.`
}
