/** Edits between two words, where swapping two neighbouring letters is one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)]
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      const replaced = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1])
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, replaced, swapped ? rows[i - 2][j - 2] + 1 : Infinity)
    }
    rows.push(row)
  }
  return rows[a.length][b.length]
}

const LONGEST_TYPO = 40

/** The known word that `typed` was probably meant to be. */
export function suggest(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length > LONGEST_TYPO) return undefined
  const word = typed.toLowerCase()
  let closest: string | undefined
  let fewestEdits = word.length > 4 ? 3 : 2
  for (const candidate of known) {
    const lower = candidate.toLowerCase()
    const lacksUnit = lower.startsWith(`${word}_`)
    if (!lacksUnit && Math.abs(lower.length - word.length) >= fewestEdits) continue
    const edits = lacksUnit ? 1 : editDistance(word, lower)
    if (edits < fewestEdits) [closest, fewestEdits] = [candidate, edits]
  }
  return closest
}
