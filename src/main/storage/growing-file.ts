import { randomUUID } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { mkdir, open, rename, type FileHandle } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/** A file that is written piece by piece under a hidden name, and takes its own only once it is whole. */
export class GrowingFile {
  private constructor(
    readonly path: string,
    private readonly draft: string,
    private readonly handle: FileHandle,
  ) {}

  static async begin(path: string): Promise<GrowingFile> {
    const folder = dirname(path)
    // Windows refuses to make a drive's root.
    if (!existsSync(folder)) await mkdir(folder, { recursive: true })
    const draft = join(folder, `.viboras-${randomUUID()}.part`)
    return new GrowingFile(path, draft, await open(draft, 'wx'))
  }

  async write(bytes: Uint8Array, position: number): Promise<void> {
    // A disk that is filling up takes some of the bytes, and says why only at the next try.
    for (let done = 0; done < bytes.length;) {
      done += (await this.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten
    }
  }

  async finish(): Promise<void> {
    await this.handle.sync()
    await this.handle.close()
    await rename(this.draft, this.path)
  }

  /** Done when it returns, so that it can be called as the game quits. */
  drop(): void {
    this.handle.close().catch(() => undefined)
    try {
      rmSync(this.draft)
    } catch {
      // Its disk has gone, or can no longer be written to.
    }
  }
}
