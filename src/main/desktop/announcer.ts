import type { WebContents } from 'electron'
import type { Announcements } from '../../preload/contract'

/** Tells the page things unasked, and holds them while no page is listening: before it boots, and after a crash. */
export class Announcer {
  private listener?: WebContents
  private readonly held: [string, unknown][] = []

  announce<Name extends keyof Announcements>(name: Name, payload: Announcements[Name]): void {
    if (this.listener && !this.listener.isDestroyed()) this.listener.send(name, payload)
    else this.held.push([name, payload])
  }

  release(listener: WebContents): void {
    if (listener.isDestroyed()) return
    this.listener = listener
    for (const [name, payload] of this.held.splice(0)) listener.send(name, payload)
  }

  hold(): void {
    this.listener = undefined
  }
}
