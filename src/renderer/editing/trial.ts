import type { Check } from '../../core/rules/check'
import type { Path } from '../../core/rules/document'
import type { Fault } from '../../core/rules/problem'
import type { Rules } from '../../core/rules/schema'

export type PlacedFault = Fault & { path: Path }

/** What the game's own checks would say of rules that are not written yet, so that menus need no rules of their own. */
export function faultsIn(rules: Rules, checks: ((check: Check) => void)[]): PlacedFault[] {
  const faults: PlacedFault[] = []
  const report = (path: Path, fault: Fault): void => void faults.push({ ...fault, path })
  for (const run of checks) run({ rules, inDoubt: () => false, reportKey: report, reportValue: report, warn() {} })
  return faults
}
