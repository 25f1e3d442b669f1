import type { Saved } from '../../../preload/contract'
import type { Footage } from '../../clip/camera'
import type { Cut } from '../../clip/cut'
import { film, type ClipFormat } from '../../clip/film'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { tell } from '../../services/toasts'

/** Each brings its library only when it is chosen. */
const FORMATS = {
  gif: async (): Promise<ClipFormat> => (await import('../../clip/gif')).GIF,
  video: async (): Promise<ClipFormat> => (await import('../../clip/video')).videoFormat(),
}

export type ClipKind = keyof typeof FORMATS

interface Order {
  kind: ClipKind
  asks: boolean
  /** Hears the share that is done, and says whether to go on. */
  goesOn(share: number): boolean
}

/** Gives nothing if it was cancelled, or once the player has been told why it failed. */
export async function saveClip(footage: Footage, cut: Cut, { kind, asks, goesOn }: Order): Promise<Saved | undefined> {
  const { setup, details } = footage.timeline.replay
  const label = { mode: titleOf(setup.rules).name, startedAt: details.startedAt }
  try {
    const format = await FORMATS[kind]()
    let isWritten = await window.viboras.beginClip(label, format.ending, asks)
    if (!isWritten) return undefined
    const isWhole = await film(footage, cut, format, {
      write: async (bytes, position) => void (isWritten &&= await window.viboras.writeClip(bytes, position)),
      goesOn: (share) => isWritten && goesOn(share),
    })
    if (isWhole) return await window.viboras.finishClip()
  } catch (error) {
    tell(text.value.clips.failed(error instanceof Error ? error.message : String(error)))
  }
  await window.viboras.dropClip()
  return undefined
}
