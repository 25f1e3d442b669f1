import { app } from 'electron'
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { reasonOf } from '../storage/stored-file'

/** Electron throws if it cannot make the folder, unless it has been told where that is. */
export function findProfileFolder(): string {
  try {
    return app.getPath('userData')
  } catch {
    app.setPath('userData', join(app.getPath('appData'), app.name))
    return app.getPath('userData')
  }
}

/** Why nothing can be made in a folder, if so. Only trying tells, since Windows does not report its permissions. */
export function whyUnwritable(folder: string): string | undefined {
  try {
    mkdirSync(folder, { recursive: true })
    rmdirSync(mkdtempSync(join(folder, 'trial-')))
  } catch (error) {
    return reasonOf(error)
  }
}
