import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { ArenaShelf } from '../core/arena/arena'
import { type ArenaEntry, type ModeEntry, type ModeOrigin } from '../core/rules/library'
import { MAX_FILE_BYTES } from '../core/rules/limits'
import type { Fault } from '../core/rules/problem'
import { FILE_TOO_BIG, readRules, refusedFile, RULE_FILE, type Reading } from '../core/rules/read'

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

/** Never throws: a file that cannot be read is a reading with that problem. */
export function readRuleFile(path: string, shelf: ArenaShelf): Reading {
  const text = readRuleText(path)
  return typeof text === 'string' ? readRules(basename(path), text, shelf) : refusedFile(text)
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

export function readModeEntry(path: string, origin: ModeOrigin, shelf: ArenaShelf): ModeEntry {
  const fileName = basename(path)
  return { id: `${origin}/${fileName}`, origin, fileName, ...readRuleFile(path, shelf) }
}

/** An arena is an ordinary rule file in `arenas/`, of which only the names and `[arena]` count. */
export function readBundledArenas(rulesFolder: string): ArenaEntry[] {
  const folder = join(rulesFolder, 'arenas')
  return ruleFilesIn(folder).flatMap((fileName) => {
    const { mode } = readRuleFile(join(folder, fileName), new Map())
    if (!mode) return []
    return [{ ...mode.arenas[0], id: fileName.replace(RULE_FILE, ''), name: mode.rules.name, es: mode.rules.es }]
  })
}
