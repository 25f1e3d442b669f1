type Bound = '<' | '≤' | '≥'

export function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
}

/** Prints a line of the table. A missed target fails the benchmark. */
export function report(name: string, figure: number, unit: string, bound: Bound, target: number, detail: string) {
  const met = { '<': figure < target, '≤': figure <= target, '≥': figure >= target }[bound]
  const columns = [name.padEnd(30), `${figure.toFixed(2)}${unit}`.padEnd(12), `${bound} ${target}${unit}`.padEnd(11)]
  console.log(...columns, met ? 'met   ' : 'MISSED', detail)
  if (!met) process.exitCode = 1
}

export function compare(name: string, game: number, blank: number, unit: string, bound: Bound, target: number) {
  report(name, game / blank, '×', bound, target, `${game.toFixed(1)} against ${blank.toFixed(1)} ${unit}`)
}
