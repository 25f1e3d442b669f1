import { app, session } from 'electron'
import { DEV_SERVER } from './page'

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

/** Must run before the app is ready. */
export function hardenApp(): void {
  // The AppImage's launcher adds this switch, without a word, where the system denies user namespaces.
  if (process.env.APPIMAGE && app.commandLine.hasSwitch('no-sandbox')) {
    console.warn("The AppImage is running without Chromium's sandbox. The .deb package keeps it on any system.")
  }

  // Chromium would otherwise look for a proxy, and look names up, on its own.
  app.commandLine.appendSwitch('no-proxy-server')
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isHotReload = DEV_SERVER && event.url === contents.getURL()
      if (!isHotReload) event.preventDefault()
    })
  })
}

export function hardenSession(): void {
  const { defaultSession } = session
  // The spellchecker downloads dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.on('will-download', (event) => event.preventDefault())
  if (DEV_SERVER) return
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, (_details, answer) => answer({ cancel: true }))
}
