/** Something about a file that the player is told once. `file` is a name without its folder. */
export type Notice =
  | { code: 'set-aside'; file: string; keptAs: string; restored: boolean }
  | { code: 'brought-back'; file: string }
  | { code: 'settings-refused'; file: string; keptAs: string; keys: string[] }
  | { code: 'newer-version'; file: string }
  | { code: 'cannot-write'; file: string; reason: string }
  | { code: 'cannot-read'; file: string; reason: string }
  | { code: 'unknown-kind-of-file'; file: string }
