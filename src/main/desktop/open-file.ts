import { basename } from 'node:path'
import { REPLAY_FILE } from '../../core/replay/file'
import { RULE_FILE } from '../../core/rules/read'
import { readReplayFile } from '../archive/replay-files'
import type { Services } from './services'

/** Every file from outside comes through here: the command line, a second launch, the Finder and a drop. */
export async function openFile(path: string, { library, announcer, notify }: Services): Promise<void> {
  const file = basename(path)
  if (RULE_FILE.test(path)) announcer.announce('modeOpened', library.open(path))
  else if (REPLAY_FILE.test(path)) announcer.announce('replayOpened', { file, ...readReplayFile(path) })
  else notify({ code: 'unknown-kind-of-file', file })
}
