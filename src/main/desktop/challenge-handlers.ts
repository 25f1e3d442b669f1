import { clipboard, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { NO_PROGRESS, type Progress } from '../../core/challenge/progress'
import { solutionBeside } from '../../core/challenge/solution-file'
import { MAX_SEATS } from '../../core/seats'
import type { ChallengeRequests } from '../../preload/contract'
import { readReplayFile } from '../archive/replay-files'
import { PROGRESS_FORMAT } from '../storage/progress-format'
import type { Store } from '../storage/store'
import type { Handlers } from './gateway'
import type { Services } from './services'

const LONGEST_LINE = 500

export function challengeHandlers(
  _window: BrowserWindow,
  { profile, library }: Services,
): Pick<Handlers, keyof ChallengeRequests> {
  let store: Store<Progress> | undefined
  // Not at the launch, which it would slow.
  const progress = (): Store<Progress> => (store ??= profile.store('progress.json', PROGRESS_FORMAT))
  return {
    readProgress: { takes: z.tuple([]), run: () => progress().value ?? NO_PROGRESS },
    saveProgress: {
      takes: z.tuple([PROGRESS_FORMAT.schema]),
      run: async (value) => void (await progress().save(value)),
    },
    readSolution: {
      takes: z.tuple([z.string(), z.int().min(1).max(MAX_SEATS)]),
      async run(levelId, people) {
        const path = await library.pathOf(levelId)
        return path === undefined ? undefined : readReplayFile(solutionBeside(path, people)).replay
      },
    },
    copyLine: { takes: z.tuple([z.string().max(LONGEST_LINE)]), run: async (line) => clipboard.writeText(line) },
  }
}
