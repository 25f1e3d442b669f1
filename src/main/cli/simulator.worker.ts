import { parentPort, workerData } from 'node:worker_threads'
import { createSimulation } from '../../core/simulation/simulation'

const { play } = createSimulation(...(workerData as Parameters<typeof createSimulation>))

parentPort!.on('message', (index: number) => parentPort!.postMessage(play(index)))
