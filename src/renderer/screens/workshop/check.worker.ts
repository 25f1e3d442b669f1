import type { ArenaShelf } from '../../../core/arena/arena'
import { MAX_FILE_BYTES } from '../../../core/rules/limits'
import { FILE_TOO_BIG, refusedFile } from '../../../core/rules/read'
import { inspect, type Inspection } from '../../editing/inspection'

export type CheckJob = [fileName: string, text: string, shelf: ArenaShelf]

addEventListener('message', ({ data }: MessageEvent<CheckJob>) => {
  const found = inspect(...data)
  // The reader counts characters, but the disk will count bytes.
  const fits = new TextEncoder().encode(data[1]).length <= MAX_FILE_BYTES
  postMessage((fits ? found : { ...found, mode: undefined, ...refusedFile(FILE_TOO_BIG) }) satisfies Inspection)
})
