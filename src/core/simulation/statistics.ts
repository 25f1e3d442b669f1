/** Standard deviations either side that hold 95% of samples. */
const Z_95 = 1.96

export function median(values: readonly number[]): number {
  if (values.length === 0) return 0
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export function shareOf(count: number, total: number): number {
  return total > 0 ? count / total : 0
}

/** Half the width of the 95% Agresti–Coull interval, which stays honest near none and near all. */
export function marginOf(count: number, total: number): number {
  const padded = total + Z_95 ** 2
  const share = (count + Z_95 ** 2 / 2) / padded
  return Z_95 * Math.sqrt((share * (1 - share)) / padded)
}

/** Standard deviations by which a count lies above an equal share of the total. */
export function excessOf(count: number, total: number, shares: number): number {
  const fair = 1 / shares
  return total > 0 && shares > 1 ? (count - total * fair) / Math.sqrt(total * fair * (1 - fair)) : 0
}

export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals
}
