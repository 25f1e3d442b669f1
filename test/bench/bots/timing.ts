/** The lesser of the clock's time and the processor's, in ms. A busy machine inflates one, helper threads the other. */
export function timeOf(work: () => void) {
  const [usage, began] = [process.cpuUsage(), performance.now()]
  work()
  const elapsed = performance.now() - began
  const { user, system } = process.cpuUsage(usage)
  return Math.min(elapsed, (user + system) / 1000)
}
