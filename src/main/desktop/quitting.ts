import { app } from 'electron'
import type { Profile } from '../storage/profile'

/** Closing the window ends the game on every system, once its files are written. */
export function quitWhenWritten(profile: Profile): void {
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    // Electron ignores a quit asked for while it is still handling this one.
    void profile.settled().then(() => setImmediate(() => app.quit()))
  })
}
