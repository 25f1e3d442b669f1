import { app } from 'electron'
import { launchRequestSchema } from '../launch-request'

/** False when the game is already running: it has then been given the paths. */
export function claimInstance(paths: string[]): boolean {
  // Sent as data, since Chromium reorders the arguments of a second launch.
  return app.requestSingleInstanceLock({ paths })
}

/** Hears of later launches, and of files from the Finder, which can come before the app is ready. */
export function onLaunch(listener: (paths: string[]) => void): void {
  app.on('second-instance', (_event, _args, _folder, data) => {
    listener(launchRequestSchema.safeParse(data).data?.paths ?? [])
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    listener([path])
  })
}
