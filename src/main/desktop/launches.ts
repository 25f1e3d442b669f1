import { app } from 'electron'
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { launchRequestSchema } from '../launch-request'
import { reasonOf } from '../storage/stored-file'

/** Why nothing can be made in a folder, if so. Only trying tells, since Windows does not report its permissions. */
export function whyUnwritable(folder: string): string | undefined {
  try {
    mkdirSync(folder, { recursive: true })
    rmdirSync(mkdtempSync(join(folder, 'trial-')))
  } catch (error) {
    return reasonOf(error)
  }
}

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
