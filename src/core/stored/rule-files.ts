import { z } from 'zod'
import { MAX_FILE_BYTES } from '../rules/limits'
import type { Fault } from '../rules/problem'
import { LONGEST_NAME } from '../rules/read'
import type { Notice } from './notice'

export const ruleTextSchema = z.string().max(MAX_FILE_BYTES)
export const fileNameSchema = z.string().max(255)

/** What the editor holds, apart from the text. */
const sheetSchema = z.object({
  /** Its ending tells the syntax. Until the first save it is only a suggestion. */
  fileName: fileNameSchema,
  /** Whether it is a file in the player's rules folder. */
  onDisk: z.boolean(),
  /** The text as it was opened or last saved. */
  base: ruleTextSchema,
})
export type Sheet = z.output<typeof sheetSchema>

export const draftSchema = sheetSchema.extend({ text: ruleTextSchema })
export type Draft = z.output<typeof draftSchema>

export type Refusal = 'name-taken' | 'too-big' | 'linked' | 'bundled' | 'no-trash'

/** Why something was not done to a file. */
export type Trouble =
  Notice | { code: 'refused'; refusal: Refusal; file: string } | { code: 'fault'; file: string; fault: Fault }
export type FileAnswer<Done> = Done | { trouble: Trouble }

/** A mode's name as the start of a file name that every system takes, and that cannot lead out of a folder. */
export function fileStem(name: string): string {
  const plain = name.normalize().replace(/[\p{C} <>:"/\\|?*]+/gu, ' ')
  const stem = [...plain.replace(/^[\s.]+/, '')]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[\s.]+$/, '')
  // Windows keeps these for devices, whatever follows the first dot.
  return /^(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)/i.test(stem) ? `_${stem}` : stem || 'mode'
}

/** The first of `name`, `name 2`, `name 3`… that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`
  return free
}
