export const percent = (count: number, total: number) => `${((100 * count) / total).toFixed(1)}%`

/** Prints a figure beside its target. A miss fails the benchmark. */
export function verdict(name: string, figure: string, target: string, met: boolean, detail = '') {
  console.log(name.padEnd(42), figure.padEnd(12), target.padEnd(12), met ? 'met   ' : 'MISSED', detail)
  if (!met) process.exitCode = 1
}

/** The lesser of the clock's time and the processor's, in ms. A busy machine inflates one, helper threads the other. */
export function timeOf(work: () => void) {
  const [usage, began] = [process.cpuUsage(), performance.now()]
  work()
  const elapsed = performance.now() - began
  const { user, system } = process.cpuUsage(usage)
  return Math.min(elapsed, (user + system) / 1000)
}
