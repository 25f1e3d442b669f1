import type { Library } from '../core/rules/library'
import type { Notice } from '../core/stored/notice'
import type { Settings } from '../core/stored/settings'

export interface Boot {
  settings: Settings
  /** The system's languages, most wanted first. */
  locales: string[]
  /** From `--seed`. */
  seed?: number
}

/** What the page may ask of the main process. */
export interface Requests {
  /** The page calls this once its listeners are in place; announcements wait until then. */
  boot(): Promise<Boot>
  readLibrary(): Promise<Library>
  saveSettings(settings: Settings): Promise<void>
  showRulesFolder(): Promise<void>
  /** Keeps the display awake, which pads alone do not. */
  setPlaying(playing: boolean): Promise<void>
  toggleFullScreen(): Promise<void>
  quit(): Promise<void>
}

/** What the main process tells the page unasked. */
export interface Announcements {
  libraryChanged: Library
  /** A rule file from the command line, a second launch or a drop. The library comes with it. */
  modeOpened: { id: string; library: Library }
  notice: Notice
}

/** `window.viboras`. */
export interface Bridge extends Requests {
  openDropped(file: File): Promise<void>
  on<Name extends keyof Announcements>(name: Name, listener: (payload: Announcements[Name]) => void): void
}
