import type { Work } from '../work'
import { parseScript, type Order, type Script } from './script'

/** A command ends in its letter. */
const SOME_COMMANDS = /(?:\d*\D){1,1000}/g

/** As `parseScript`, a little at a time, since a round may hold millions of commands. */
export function* readScript(commands: readonly string[]): Work<Script> {
  const script = new Map<number, Order[]>()
  for (const [snake, text] of commands.entries()) {
    let tick = 0
    for (const [part] of text.matchAll(SOME_COMMANDS)) {
      const start = tick
      for (const [waited, given] of parseScript([part])) {
        tick = start + waited
        const orders = script.get(tick) ?? []
        for (const { command } of given) orders.push({ snake, command })
        script.set(tick, orders)
      }
      yield
    }
  }
  return script
}
