import { outlineOf } from './outline'
import { startScan, tokensOf } from './scanner'

/** This name, or else it with the first number that makes it new to the text's things and variables. */
export function freeName(text: string, wanted: string): string {
  if (!text.toLowerCase().includes(wanted)) return wanted
  const given = outlineOf(text).pairs.flatMap(({ path, valueFrom, to }) =>
    path.endsWith('.name') ? text.slice(valueFrom + 1, to - 1) : [],
  )
  const read = [...tokensOf(text, startScan())].flatMap(({ kind, from, to }) =>
    kind === 'name' ? text.slice(from, to).toLowerCase() : [],
  )
  const taken = new Set([...given, ...read])
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`
  return name
}
