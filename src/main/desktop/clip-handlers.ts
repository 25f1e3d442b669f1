import type { BrowserWindow } from 'electron'
import { basename } from 'node:path'
import { z } from 'zod'
import type { ClipWriting } from '../../preload/contract'
import { GrowingFile } from '../storage/growing-file'
import { reasonOf } from '../storage/stored-file'
import type { Handlers } from './gateway'
import { fileNameOf, pathToSave, savedAt } from './save-dialog'
import type { Services } from './services'

/** Several times the longest clip of the busiest board. */
const MOST_BYTES = 2 ** 28

const NOTHING = z.tuple([])
const label = z.object({ mode: z.string(), startedAt: z.iso.datetime() })
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array && value.length <= MOST_BYTES)

export function clipHandlers(window: BrowserWindow, { notify }: Services): Pick<Handlers, keyof ClipWriting> {
  let clip: GrowingFile | undefined

  function drop(): void {
    clip?.drop()
    clip = undefined
  }
  window.on('closed', drop).webContents.on('render-process-gone', drop)

  async function succeeds(path: string, step: Promise<unknown>): Promise<boolean> {
    try {
      await step
      return true
    } catch (error) {
      drop()
      notify({ code: 'cannot-write', file: basename(path), reason: reasonOf(error) })
      return false
    }
  }

  return {
    beginClip: {
      takes: z.tuple([label, z.enum(['gif', 'mp4', 'webm']), z.boolean()]),
      async run(label, ending, asks) {
        const path = await pathToSave(window, { folder: 'videos', name: fileNameOf(label), ending: `.${ending}` }, asks)
        if (!path) return false
        drop()
        return succeeds(
          path,
          GrowingFile.begin(path).then((file) => (clip = file)),
        )
      },
    },
    writeClip: {
      takes: z.tuple([bytes, z.int().min(0).max(MOST_BYTES)]),
      run: (bytes, position) => clip !== undefined && succeeds(clip.path, clip.write(bytes, position)),
    },
    finishClip: {
      takes: NOTHING,
      async run() {
        const path = clip?.path
        if (!clip || !path || !(await succeeds(path, clip.finish()))) return undefined
        clip = undefined
        return savedAt(path)
      },
    },
    dropClip: { takes: NOTHING, run: drop },
  }
}
