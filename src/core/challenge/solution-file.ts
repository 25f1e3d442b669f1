import { RULE_FILE } from '../rules/read'

/** Where the replay that solves a level lies: `maze.viboras` beside `maze.toml`, or `maze-for-3.viboras`. */
export function solutionBeside(rulePath: string, people: number): string {
  return rulePath.replace(RULE_FILE, people > 1 ? `-for-${people}.viboras` : '.viboras')
}
