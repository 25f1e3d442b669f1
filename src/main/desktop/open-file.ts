import { basename } from 'node:path'
import { RULE_FILE } from '../../core/rules/read'
import type { Services } from './services'

/** Every file from outside comes through here: the command line, a second launch, the Finder and a drop. */
export async function openFile(path: string, { library, announcer, notify }: Services): Promise<void> {
  if (RULE_FILE.test(path)) announcer.announce('modeOpened', await library.open(path))
  else notify({ code: 'unknown-kind-of-file', file: basename(path) })
}
