import { stat } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { shelfOf, type Library, type ModeEntry, type ModeOrigin } from '../core/rules/library'
import { readBundledArenas, readModeEntry, ruleFilesIn } from './rule-files'
import { readInWorker } from './rule-reader'
import type { Notify } from './storage/store'
import { reasonOf } from './storage/stored-file'

/**
 * Looking at each file's stamp costs next to nothing, and unlike the system's watchers it survives a folder that is
 * deleted and made again, and follows links and network drives.
 */
const LOOK_EVERY_MS = 400

export interface RuleLibraryOptions {
  bundledFolder: string
  playerFolder: string
  onChange(library: Library): void
  notify: Notify
}

async function stampOf(path: string): Promise<string> {
  return stat(path).then(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(), reasonOf)
}

/** The bundled modes, the player's folder and the files opened since launch. Nothing is read until first asked for. */
export class RuleLibrary {
  private bundled?: Library
  private latest?: Library
  /** Paths by file name, which is all that an id holds: a second file of the same name takes the first one's place. */
  private readonly opened = new Map<string, string>()
  private entriesByStamp = new Map<string, ModeEntry>()
  private looking: Promise<unknown> = Promise.resolve()
  private timer?: NodeJS.Timeout
  private folderFault?: string

  constructor(
    private readonly options: RuleLibraryOptions,
    private readonly readEntry = readInWorker,
  ) {}

  /** The library as it is on disk now. From the first call on, changes are reported. */
  read(): Promise<Library> {
    this.timer ??= setTimeout(() => void this.read(), LOOK_EVERY_MS).unref()
    const look = this.looking.then(() => this.look())
    this.looking = look.then(() => this.timer?.refresh())
    return look
  }

  async open(path: string): Promise<{ id: string; library: Library }> {
    const fileName = basename(path)
    const isListed = relative(this.options.playerFolder, dirname(path)) === '' && this.playerFiles().includes(fileName)
    if (!isListed) this.opened.set(fileName, path)
    return { id: `${isListed ? 'player' : 'opened'}/${fileName}`, library: await this.read() }
  }

  /** Of a mode that is listed now. */
  pathOf(id: string): string | undefined {
    const entry = this.latest?.modes.find((each) => each.id === id)
    if (!entry || entry.origin === 'opened') return entry && this.opened.get(entry.fileName)
    return join(entry.origin === 'bundled' ? this.options.bundledFolder : this.options.playerFolder, entry.fileName)
  }

  private async look(): Promise<Library> {
    const { modes: bundledModes, arenas } = (this.bundled ??= await this.readBundled())
    const files: [ModeOrigin, string[]][] = [
      ['player', this.playerFiles().map((name) => join(this.options.playerFolder, name))],
      ['opened', [...this.opened.values()]],
    ]
    const found = new Map<string, ModeEntry>()
    for (const [origin, paths] of files) {
      for (const path of paths) {
        const stamp = [origin, path, await stampOf(path)].join()
        found.set(stamp, this.entriesByStamp.get(stamp) ?? (await this.readEntry(path, origin, shelfOf(arenas))))
      }
    }
    const before = this.entriesByStamp
    this.entriesByStamp = found
    if (this.latest && found.size === before.size && [...found.keys()].every((stamp) => before.has(stamp))) {
      return this.latest
    }
    const library = { modes: [...bundledModes, ...found.values()], arenas }
    if (this.latest) this.options.onChange(library)
    return (this.latest = library)
  }

  /** A file at a time, since the page's own files and its keys pass through this process too. */
  private async readBundled(): Promise<Library> {
    const folder = this.options.bundledFolder
    const arenas = readBundledArenas(folder)
    const modes: ModeEntry[] = []
    for (const name of ruleFilesIn(folder)) {
      await breathe()
      modes.push(readModeEntry(join(folder, name), 'bundled', shelfOf(arenas)))
    }
    return { modes, arenas }
  }

  private playerFiles(): string[] {
    const { playerFolder, notify } = this.options
    try {
      return ruleFilesIn(playerFolder)
    } catch (error) {
      const reason = reasonOf(error)
      if (reason !== 'ENOENT' && reason !== this.folderFault) {
        notify({ code: 'cannot-read', file: basename(playerFolder), reason })
      }
      this.folderFault = reason
      return []
    }
  }
}
