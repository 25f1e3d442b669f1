import { batch, effect, signal } from '@preact/signals'
import type { Mode } from '../../../../core/rules/read'
import type { Skill } from '../../../../core/rules/schema'
import type { Report } from '../../../../core/simulation/report'
import { playableMode } from '../editor/problems'
import { seats, seed } from '../preview/rehearsal'
import { opening } from '../sheet'
import type { BalanceJob, Progress } from './balance.worker'

export const ROUNDS = 100

/** The last two that finished, latest first, of the file that is open. */
export const runs = signal<{ mode: Mode; report: Report }[]>([])
/** Of the run under way. */
export const progress = signal<Partial<Progress> | undefined>(undefined)

let worker: Worker | undefined

export function stopRun(): void {
  worker?.terminate()
  progress.value = undefined
}

/** With the preview's seats and seed, so that what differs between two runs comes from the rules. */
export async function startRun(): Promise<void> {
  const mode = await playableMode()
  if (!mode) return
  stopRun()
  progress.value = {}
  worker = new Worker(new URL('./balance.worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('message', ({ data }: MessageEvent<Progress>) => {
    if (data.done < data.total) return void (progress.value = data)
    batch(() => {
      runs.value = [{ mode, report: data.report }, ...runs.value.slice(0, 1)]
      stopRun()
    })
  })
  const bots = Array<Skill>(seats.value).fill('normal')
  const plan = { bots, rounds: ROUNDS, seed: seed.value }
  worker.postMessage([mode, plan] satisfies BalanceJob)
}

effect(() => {
  if (opening.value === 0) return
  stopRun()
  runs.value = []
})
