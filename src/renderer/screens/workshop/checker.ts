import type { Text } from '@codemirror/state'
import { batch, computed, effect, signal } from '@preact/signals'
import { shelfOf } from '../../../core/rules/library'
import type { Mode } from '../../../core/rules/read'
import type { Inspection } from '../../editing/inspection'
import { library } from '../../services/library'
import type { CheckJob } from './check.worker'
import { doc, opening, sheet, source } from './sheet'

/** Long enough to finish a word, and short enough for the preview to follow within half a second. */
const TYPING_PAUSE_MS = 160

export interface Verdict extends Inspection {
  /** The text that it is about. */
  doc: Text
  opening: number
}
export type GoodVerdict = Verdict & { mode: Mode }

export const verdict = signal<Verdict | undefined>(undefined)
/** The latest without errors, of the file that is open. */
export const lastGood = signal<GoodVerdict | undefined>(undefined)
/** What the text has named, as far as it can be read. */
export const things = computed(() => verdict.value?.things ?? [])
export const isBroken = computed(() => verdict.value !== undefined && !verdict.value.mode)

const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
const waiting: ((verdict: Verdict) => void)[] = []
let asked: Pick<Verdict, 'doc' | 'opening'> | undefined

/** One text at a time, so that a slow check is followed by the latest text and not by a queue. */
function check(): void {
  if (asked || opening.value === 0) return
  asked = { doc: doc.value, opening: opening.value }
  worker.postMessage([sheet.value.fileName, source.value, shelfOf(library.value?.arenas ?? [])] satisfies CheckJob)
}

worker.addEventListener('message', (event: MessageEvent<Inspection>) => {
  const about = asked!
  asked = undefined
  // Before `data` is touched, since that is what unpacks it.
  if (about.doc !== doc.value) return check()
  const found: Verdict = { ...event.data, ...about }
  batch(() => {
    const { mode } = found
    if (mode || lastGood.value?.opening !== found.opening) lastGood.value = mode && { ...found, mode }
    verdict.value = found
  })
  for (const resolve of waiting.splice(0)) resolve(found)
})

/** The verdict on the text as it stands now. */
export function checked(): Promise<Verdict> {
  if (verdict.value?.doc === doc.value) return Promise.resolve(verdict.value)
  check()
  return new Promise((resolve) => waiting.push(resolve))
}

effect(() => {
  const timer = doc.value && setTimeout(checked, TYPING_PAUSE_MS)
  return () => clearTimeout(timer)
})
