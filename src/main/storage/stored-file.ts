import { constants, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { writeFile } from 'atomically'
import { z } from 'zod'
import { salvage } from './salvage'

/** A stored file is one JSON object: `format`, `version`, then the fields of the schema. */
export interface Format<Value extends object> {
  name: string
  version: number
  schema: z.ZodType<Value>
  maxBytes: number
  /** With these, a bad field takes its default and the others stay. Without, one bad field spoils the file. */
  defaults?: Value
  /** Spaces to indent by, for a file that people may edit. */
  indent?: number
  /** For a format in which more than `version` can show that a later release wrote the file. */
  isNewer?(fields: Record<string, unknown>): boolean
}

export type StoredFile<Value> =
  | { state: 'good'; value: Value; refusedKeys: string[] }
  | { state: 'missing' | 'damaged' | 'newer' }
  | { state: 'unreadable'; reason: string }

/** How long a write keeps trying while, say, a virus scanner holds the file. */
const RETRY_MS = 1000
const HALF_WRITTEN = /\.tmp-\d{10}[a-f\d]{6}$/

const envelope = z.looseObject({ format: z.string(), version: z.int().min(1) })

export function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return code ?? message
}

function interpret<Value extends object>(json: unknown, format: Format<Value>): StoredFile<Value> {
  const { data } = envelope.safeParse(json)
  if (!data) return { state: 'damaged' }
  const { format: name, version, ...fields } = data
  if (name !== format.name) return { state: 'damaged' }
  if (version > format.version || format.isNewer?.(fields)) return { state: 'newer' }
  if (format.defaults) return { state: 'good', ...salvage(format.schema, fields, format.defaults) }
  const { data: value } = format.schema.safeParse(fields)
  return value ? { state: 'good', value, refusedKeys: [] } : { state: 'damaged' }
}

/** Never throws, and changes nothing on the disk. */
export function readStoredFile<Value extends object>(path: string, format: Format<Value>): StoredFile<Value> {
  try {
    if (statSync(path).size > format.maxBytes) return { state: 'damaged' }
    return interpret(JSON.parse(legacyHookDecode(readFileSync(path))), format)
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'damaged' }
    const reason = reasonOf(error)
    return reason === 'ENOENT' ? { state: 'missing' } : { state: 'unreadable', reason }
  }
}

export function formatStoredFile<Value extends object>(value: Value, format: Format<Value>): string {
  return `${JSON.stringify({ format: format.name, version: format.version, ...value }, null, format.indent)}\n`
}

/** After a power cut the file is the old one or the new one. Makes the folder if need be. */
export async function writeAtomically(path: string, text: string): Promise<void> {
  // The library would make it too, but would hide why it could not.
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, text, { timeout: RETRY_MS })
}

/** A file left over does no harm: the next launch tries again. */
export function removeIfPossible(path: string): Promise<void> {
  return rm(path).catch(() => undefined)
}

/** None if the folder is missing or cannot be read; the first write tells the player what is wrong with it. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** Removes the temporary files of writes that were cut short. Call it before anything writes to the folder. */
export function sweepHalfWritten(folder: string): void {
  try {
    for (const name of readdirSync(folder)) if (HALF_WRITTEN.test(name)) rmSync(join(folder, name))
  } catch {
    // They do no harm, and the first write tells the player what is wrong with the folder.
  }
}

/** `settings.json` and `backup` give `settings.backup.json`. */
export function siblingOf(path: string, label: string): string {
  const { dir, name, ext } = parse(path)
  return join(dir, `${name}.${label}${ext}`)
}

/** Copies a file to a name that nothing has, and returns that path. */
export function copyAside(path: string): string {
  for (let number = 1; ; number++) {
    const aside = siblingOf(path, `damaged-${number}`)
    if (existsSync(aside)) continue
    copyFileSync(path, aside, constants.COPYFILE_EXCL)
    return aside
  }
}
