import { createSimulation, type Simulation } from '../../../../core/simulation/simulation'

export type BalanceJob = Parameters<typeof createSimulation>

let simulation: Simulation

// The job comes first, and then the number of each round to play.
addEventListener('message', ({ data }: MessageEvent<BalanceJob | number>) => {
  if (typeof data === 'number') postMessage(simulation.play(data))
  else simulation = createSimulation(...data)
})
