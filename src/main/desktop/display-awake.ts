import { powerSaveBlocker } from 'electron'

let blocker: number | undefined

export function keepDisplayAwake(awake: boolean): void {
  if (awake) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
  else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker)
    blocker = undefined
  }
}
