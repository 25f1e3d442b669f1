import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { ArenaShelf } from '../core/arena/arena'
import { type ArenaEntry, type ModeEntry, type ModeOrigin } from '../core/rules/library'
import { MAX_FILE_BYTES } from '../core/rules/limits'
import { excerpt, type Fault } from '../core/rules/problem'
import { FILE_TOO_BIG, readRules, refusedFile, RULE_FILE, type Reading } from '../core/rules/read'
import type { Parcel, SentFile } from '../core/sharing/parcel'
import { unpack } from './parcels'

/** A rule file's text, or why it cannot be had. */
export function readRuleText(path: string): string | Fault {
  try {
    const stats = statSync(path)
    // A pipe or a device has no size, and reading one might never end.
    if (!stats.isFile()) return { code: 'not-a-file' }
    return stats.size > MAX_FILE_BYTES ? FILE_TOO_BIG : legacyHookDecode(readFileSync(path))
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    return code === 'ENOENT' ? { code: 'file-missing' } : { code: 'file-unreadable', reason: code ?? message }
  }
}

/** What the line in a file carries, or else the file itself. */
export function readParcel(path: string): Parcel | Fault {
  const text = readRuleText(path)
  return typeof text === 'string' ? (unpack(text) ?? { files: [{ fileName: basename(path), text }] }) : text
}

export function readLoneFile(path: string): SentFile | Fault {
  const parcel = readParcel(path)
  if ('code' in parcel) return parcel
  return parcel.world ? { code: 'holds-a-world', name: excerpt(parcel.world) } : parcel.files[0]
}

/** Never throws: a file that cannot be read is a reading with that problem. */
export function readRuleFile(path: string, shelf: ArenaShelf): Reading {
  const file = readLoneFile(path)
  return 'code' in file ? refusedFile(file) : readRules(file.fileName, file.text, shelf)
}

/** The names of a folder's rule files in order, without the hidden ones that editors leave beside them. */
export function ruleFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => RULE_FILE.test(name) && !name.startsWith('.'))
    .sort()
}

/** The modes, then `twists/NAME` and `challenges/NAME`. */
export function bundledFilesIn(rulesFolder: string): string[] {
  const inFolders = ['twists', 'challenges'].flatMap((folder) =>
    ruleFilesIn(join(rulesFolder, folder)).map((name) => `${folder}/${name}`),
  )
  return [...ruleFilesIn(rulesFolder), ...inFolders]
}

export function readModeEntry(path: string, origin: ModeOrigin, shelf: ArenaShelf, name = basename(path)): ModeEntry {
  // A player's folder is a world, and so a part of the file's name. The bundled folders only sort the files.
  const fileName = origin === 'bundled' ? basename(name) : name
  return { id: `${origin}/${name}`, origin, fileName, ...readRuleFile(path, shelf) }
}

export function arenaFilesIn(rulesFolder: string): string[] {
  return ruleFilesIn(join(rulesFolder, 'arenas')).map((name) => `arenas/${name}`)
}

/** An arena is an ordinary rule file, of which only the names and `[arena]` count. */
export function arenasAmong(entries: ModeEntry[]): ArenaEntry[] {
  return entries.flatMap(({ mode, fileName }) =>
    mode ? [{ ...mode.arenas[0], id: fileName.replace(RULE_FILE, ''), name: mode.rules.name }] : [],
  )
}

export function readBundledArenas(folder: string): ArenaEntry[] {
  return arenasAmong(arenaFilesIn(folder).map((name) => readModeEntry(join(folder, name), 'bundled', new Map(), name)))
}
