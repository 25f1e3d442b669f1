import { stat } from 'node:fs/promises'
import { basename, join, relative, sep } from 'node:path'
import type { ArenaShelf } from '../core/arena/arena'
import {
  shelfOf,
  worldOf,
  type ArenaEntry,
  type LibraryPart,
  type ModeEntry,
  type ModeOrigin,
} from '../core/rules/library'
import { arenaFilesIn, arenasAmong, bundledFilesIn } from './rule-files'
import { readInWorker } from './rule-reader'
import type { Notify } from './storage/store'
import { reasonOf } from './storage/stored-file'
import { playerFilesIn } from './world-folders'

/**
 * Looking at each file's stamp costs next to nothing, and unlike the system's watchers it survives a folder that is
 * deleted and made again, and follows links and network drives.
 */
const LOOK_EVERY_MS = 400
/** Characters of JSON after which a part takes no more entries. */
const PART_SIZE = 100_000

interface Listed {
  serial: number
  id: string
  path: string
  json: string
}

export interface RuleLibraryOptions {
  bundledFolder: string
  playerFolder: string
  onChange(): void
  notify: Notify
}

async function stampOf(path: string): Promise<string> {
  return stat(path).then(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(), reasonOf)
}

/** The bundled modes, the player's folder and the files opened since launch. Nothing is read until first asked for. */
export class RuleLibrary {
  private arenas?: ArenaEntry[]
  private bundled?: Listed[]
  private serials = 0
  /** Paths by file name, which is all that an id holds: a second file of the same name takes the first one's place. */
  private readonly opened = new Map<string, string>()
  private byStamp?: Map<string, Listed>
  private looking: Promise<unknown> = Promise.resolve()
  private timer?: NodeJS.Timeout
  private folderFault?: string

  constructor(
    private readonly options: RuleLibraryOptions,
    private readonly readEntry = readInWorker,
  ) {}

  /** The library as it is on disk now, for a page that holds these entries. From then on, changes are reported. */
  async read(held: number[]): Promise<LibraryPart> {
    const [listed, isHeld] = [await this.list(), new Set(held)]
    const entries: LibraryPart['entries'] = []
    let size = 0
    for (const { serial, json } of listed) {
      if (isHeld.has(serial) || size > PART_SIZE) continue
      entries.push([serial, json])
      size += json.length
    }
    return { serials: listed.map(({ serial }) => serial), entries, arenas: this.arenas ?? [] }
  }

  open(path: string): { id: string } {
    const inFolder = relative(this.options.playerFolder, path).replaceAll(sep, '/')
    if (this.playerFiles().includes(inFolder)) return { id: `player/${inFolder}` }
    this.opened.set(basename(path), path)
    return { id: `opened/${basename(path)}` }
  }

  /** Opens a file or a world's files, in place of any that were opened under that name. Gives their ids. */
  openAll(folder: string, fileNames: string[]): string[] {
    const ids = fileNames.map((fileName) => `opened/${fileName}`)
    this.close(ids[0])
    for (const fileName of fileNames) this.opened.set(fileName, join(folder, fileName))
    return ids
  }

  /** Stops listing a file that was opened from elsewhere, and the rest of its world. */
  close(id: string): void {
    if (!id.startsWith('opened/')) return
    const closed = id.slice('opened/'.length)
    for (const name of this.opened.keys())
      if ((worldOf(name) ?? name) === (worldOf(closed) ?? closed)) this.opened.delete(name)
  }

  async pathOf(id: string): Promise<string | undefined> {
    return (await this.list()).find((each) => each.id === id)?.path
  }

  private list(): Promise<Listed[]> {
    this.timer ??= setTimeout(() => void this.list(), LOOK_EVERY_MS).unref()
    const look = this.looking.then(() => this.look())
    this.looking = look.then(() => this.timer?.refresh())
    return look
  }

  private listed(id: string, path: string, json: string): Listed {
    return { serial: ++this.serials, id, path, json }
  }

  private async look(): Promise<Listed[]> {
    const shelf = shelfOf((this.arenas ??= await this.readArenas()))
    this.bundled ??= await this.readBundled(bundledFilesIn, shelf)
    const files: [ModeOrigin, [name: string, path: string][]][] = [
      ['player', this.playerFiles().map((name) => [name, join(this.options.playerFolder, name)])],
      ['opened', [...this.opened]],
    ]
    const [before, found] = [this.byStamp, new Map<string, Listed>()]
    for (const [origin, paths] of files) {
      for (const [name, path] of paths) {
        const stamp = [origin, path, await stampOf(path)].join()
        found.set(
          stamp,
          before?.get(stamp) ?? this.listed(`${origin}/${name}`, path, await this.readEntry(path, origin, shelf, name)),
        )
      }
    }
    this.byStamp = found
    if (before && String([...found.keys()]) !== String([...before.keys()])) this.options.onChange()
    return [...this.bundled, ...found.values()]
  }

  private async readArenas(): Promise<ArenaEntry[]> {
    const files = await this.readBundled(arenaFilesIn, new Map())
    return arenasAmong(files.map(({ json }) => JSON.parse(json) as ModeEntry))
  }

  private readBundled(filesIn: (folder: string) => string[], shelf: ArenaShelf): Promise<Listed[]> {
    const folder = this.options.bundledFolder
    const read = async (name: string): Promise<Listed> => {
      const path = join(folder, name)
      return this.listed(`bundled/${name}`, path, await this.readEntry(path, 'bundled', shelf, name))
    }
    return Promise.all(filesIn(folder).map(read))
  }

  private playerFiles(): string[] {
    const { playerFolder, notify } = this.options
    try {
      return playerFilesIn(playerFolder)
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
