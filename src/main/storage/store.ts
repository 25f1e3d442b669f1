import { rmSync } from 'node:fs'
import { basename } from 'node:path'
import type { Notice } from '../../core/stored/notice'
import {
  copyAside,
  formatStoredFile,
  readStoredFile,
  reasonOf,
  removeIfPossible,
  siblingOf,
  writeAtomically,
  type Format,
} from './stored-file'

export type Notify = (notice: Notice) => void

/** One versioned JSON file and its last good copy. Nothing here throws: trouble becomes a notice, and play goes on. */
export class Store<Value extends object> {
  private current: Value | undefined
  private readonly file: string
  private readonly backupPath: string
  /** Set when the file holds something that must not be lost and could not be copied aside. */
  private isHandsOff = false
  private isWriteQueued = false
  private lastWriteFailed = false
  private writing = Promise.resolve()

  constructor(
    private readonly path: string,
    private readonly format: Format<Value>,
    private readonly notify: Notify,
  ) {
    this.file = basename(path)
    this.backupPath = siblingOf(path, 'backup')
    try {
      this.load()
    } catch (error) {
      this.leaveAlone({ code: 'cannot-write', file: this.file, reason: reasonOf(error) })
    }
  }

  /** The latest value, whether or not it reached the disk. Undefined on a first run. */
  get value(): Value | undefined {
    return this.current
  }

  /** Saves that come faster than the disk takes them become one write of the latest. Tells whether it is on disk. */
  async save(value: Value): Promise<boolean> {
    this.current = value
    if (this.isHandsOff) return false
    if (!this.isWriteQueued) this.writing = this.writing.then(() => this.write(this.current ?? value))
    this.isWriteQueued = true
    await this.writing
    return !this.lastWriteFailed
  }

  /** Takes the file and its copy off the disk, after any save so far. What cannot be removed stays. */
  remove(): Promise<void> {
    this.writing = this.writing.then(async () => {
      this.current = undefined
      if (!this.isHandsOff) for (const path of [this.backupPath, this.path]) await removeIfPossible(path)
    })
    return this.writing
  }

  /** Resolves once every save so far has ended. */
  settled(): Promise<void> {
    return this.writing
  }

  private load(): void {
    const { file } = this
    const found = readStoredFile(this.path, this.format)
    if (found.state === 'good') this.adopt(found.value, found.refusedKeys)
    else if (found.state === 'damaged') this.restore()
    else if (found.state === 'newer') this.leaveAlone({ code: 'newer-version', file })
    else if (found.state === 'unreadable') this.leaveAlone({ code: 'cannot-read', file, reason: found.reason })
  }

  private adopt(value: Value, refusedKeys: string[]): void {
    this.current = value
    if (refusedKeys.length === 0) return
    const keptAs = basename(copyAside(this.path))
    this.notify({ code: 'settings-refused', file: this.file, keptAs, keys: refusedKeys })
    void this.save(value)
  }

  private restore(): void {
    const backup = readStoredFile(this.backupPath, this.format)
    if (backup.state === 'good') this.current = backup.value
    // A copy and not a move: were the power cut now, a missing file would pass for a first run.
    const keptAs = basename(copyAside(this.path))
    if (this.current) void this.save(this.current)
    else rmSync(this.path)
    this.notify({ code: 'set-aside', file: this.file, keptAs, restored: this.current !== undefined })
  }

  private leaveAlone(notice: Notice): void {
    this.isHandsOff = true
    this.notify(notice)
  }

  private async write(value: Value): Promise<void> {
    this.isWriteQueued = false
    try {
      const text = formatStoredFile(value, this.format)
      await writeAtomically(this.path, text)
      await writeAtomically(this.backupPath, text)
      this.lastWriteFailed = false
    } catch (error) {
      if (!this.lastWriteFailed) this.notify({ code: 'cannot-write', file: this.file, reason: reasonOf(error) })
      this.lastWriteFailed = true
    }
  }
}
