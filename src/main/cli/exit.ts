export const BAD_INPUT = 1
export const WRONG_CALL = 2

/** Reports a problem in the input. The command may go on, and ends with that status. */
export function complain(message: string): void {
  console.error(message)
  process.exitCode = BAD_INPUT
}
