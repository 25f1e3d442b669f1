import type { Mode } from '../../../../core/rules/read'
import type { Report } from '../../../../core/simulation/report'
import { createSimulation, type SimulationPlan } from '../../../../core/simulation/simulation'

export type BalanceJob = [mode: Mode, plan: SimulationPlan]

export interface Progress {
  done: number
  total: number
  /** On the rounds played so far. */
  report: Report
}

const TELL_EVERY_MS = 150

addEventListener('message', ({ data }: MessageEvent<BalanceJob>) => {
  const { total, step, report } = createSimulation(...data)
  let toldAt = -Infinity
  for (let done = 0; done < total;) {
    done = step()
    if (done < total && performance.now() - toldAt < TELL_EVERY_MS) continue
    postMessage({ done, total, report: report() } satisfies Progress)
    toldAt = performance.now()
  }
})
