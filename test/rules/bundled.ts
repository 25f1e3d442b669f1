import { join } from 'node:path'
import { shelfOf } from '../../src/core/rules/library'
import { readBundledArenas, readModeEntry, ruleFilesIn } from '../../src/main/rule-files'

export const FOLDER = join(import.meta.dirname, '../../rules')

export const arenas = readBundledArenas(FOLDER)
export const twists = ruleFilesIn(join(FOLDER, 'twists')).map((name) => ({
  ...readModeEntry(join(FOLDER, 'twists', name), 'bundled', new Map()),
  id: `bundled/twists/${name}`,
}))
export const modes = ruleFilesIn(FOLDER).map((name) => readModeEntry(join(FOLDER, name), 'bundled', shelfOf(arenas)))
