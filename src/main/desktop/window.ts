import { app, BrowserWindow, screen } from 'electron'
import { join } from 'node:path'
import icon from '../../../build/icons/256x256.png?asset'
import type { Store } from '../storage/store'
import { fitPlace, SMALLEST_CONTENT, type WindowPlace } from '../window-place'
import { PAGE_ORIGIN } from './page'

const WINDOW_CLASS = 'viboras'
const BACKGROUND = '#0b1020'
/** While a window goes full screen or is maximised, its size changes before its state does. */
const SETTLE_MS = 400

function workAreas(): Electron.Rectangle[] {
  return [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea)
}

function rememberPlace(window: BrowserWindow, store: Store<WindowPlace>, first: WindowPlace): void {
  let place = first
  let timer: NodeJS.Timeout | undefined
  const save = (): void => {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    place = { ...place, maximized: window.isMaximized(), fullScreen: window.isFullScreen() }
    if (window.isNormal()) {
      const [x, y] = window.getPosition()
      const [width, height] = window.getContentSize()
      place = { ...place, x, y, width, height }
    }
    void store.save(place)
  }
  const saveOnceSettled = (): void => {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLE_MS)
  }
  window.on('resize', saveOnceSettled).on('move', saveOnceSettled).on('close', save)
}

/** X11 takes a window's class from the app's name, and a dock could not match one with an accent to the menu entry. */
function createWindow(options: Electron.BrowserWindowConstructorOptions): BrowserWindow {
  const { name } = app
  app.setName(WINDOW_CLASS)
  const window = new BrowserWindow(options)
  app.setName(name)
  return window
}

export function openWindow(store: Store<WindowPlace>): BrowserWindow {
  const place = fitPlace(workAreas(), store.value)
  const { maximized, fullScreen, ...bounds } = place
  const window = createWindow({
    ...bounds,
    // Passing false would take away the full-screen button on macOS.
    ...(fullScreen && { fullscreen: true }),
    useContentSize: true,
    minWidth: SMALLEST_CONTENT.width,
    minHeight: SMALLEST_CONTENT.height,
    title: app.name,
    icon,
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (maximized) window.maximize()
  rememberPlace(window, store, place)
  void window.loadURL(`${PAGE_ORIGIN}/index.html`)
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
