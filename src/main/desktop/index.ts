import { app, type BrowserWindow } from 'electron'
import { basename, join } from 'node:path'
import { WRONG_CALL } from '../cli/exit'
import { parseLaunchRequest, type LaunchRequest } from '../launch-request'
import { WINDOW_FILE, WINDOW_FORMAT } from '../window-place'
import { reloadAfterCrashes } from './crash-recovery'
import { keepDisplayAwake } from './display-awake'
import { openGateway } from './gateway'
import { handlersFor } from './handlers'
import { hardenApp, hardenSession } from './hardening'
import { claimInstance, onLaunch } from './launches'
import { replaceDefaultMenu } from './menu'
import { openFile } from './open-file'
import { declarePageScheme, servePage } from './page'
import { findProfileFolder, whyUnwritable } from './profile-folder'
import { askBeforeLosing, keepWriting } from './quitting'
import { currentText, startServices, type Services } from './services'
import { bringForward, openWindow } from './window'

function showGame(services: Services, seed?: number): BrowserWindow {
  hardenSession()
  servePage()
  const window = openWindow(services.profile.store(WINDOW_FILE, WINDOW_FORMAT))
  askBeforeLosing(window, services)
  const page = window.webContents
  const forgetPage = (): void => {
    services.announcer.hold()
    keepDisplayAwake(false)
  }
  page.on('did-navigate', forgetPage).on('render-process-gone', forgetPage)
  reloadAfterCrashes(page, () => currentText(services))
  openGateway(page, handlersFor(window, services, seed))
  return window
}

function run({ paths, seed, phonesAddress }: LaunchRequest): void {
  const folder = findProfileFolder()
  const reason = whyUnwritable(folder)
  // The lock is a file in that folder, and failing to make it looks the same as finding the game running.
  if (!reason && !claimInstance(paths)) return app.exit()

  // Chromium's caches stay apart from the player's own files.
  app.setPath('sessionData', join(folder, 'chromium'))
  // The page has no network to keep at arm's length, so a process for it would only cost time and memory.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  // A frame's garbage is dead by the next, so V8's space for new objects, in MB, gains nothing by growing to its usual size.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=3')
  // Chromium would otherwise refuse WebGL for good after a crash or two of the GPU process.
  app.disableDomainBlockingFor3DAPIs()
  declarePageScheme()
  hardenApp()
  replaceDefaultMenu()
  const services = startServices(phonesAddress)
  if (reason) services.notify({ code: 'cannot-write', file: basename(folder), reason })
  keepWriting(services.profile)

  const shown = app.whenReady().then(() => showGame(services, seed))
  const open = async (files: string[]): Promise<void> => {
    const window = await shown
    if (window.isDestroyed()) return
    bringForward(window)
    for (const path of files) await openFile(path, services)
  }
  onLaunch(open)
  void open(paths)
}

const request = parseLaunchRequest(process.argv.slice(1), process.defaultApp === true)
if (typeof request === 'string') {
  console.error(request)
  app.exit(WRONG_CALL)
} else run(request)
