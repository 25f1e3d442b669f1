import { GIFEncoder } from 'gifenc'
import type { ClipFormat } from './film'
import { GifColors, UNCHANGED } from './gif-colors'

/** A GIF counts in hundredths of a second, so this rate is exact. */
const PICTURE = { width: 800, height: 450, framesPerSecond: 25 }
/** The format's code for a frame that the next is drawn over. */
const LEAVE_IN_PLACE = 1

export const GIF: ClipFormat = {
  ending: 'gif',
  ...PICTURE,
  async start(pen, _frames, write) {
    const { width, height, framesPerSecond } = PICTURE
    const gif = GIFEncoder({ auto: false })
    let colors: GifColors | undefined
    let written = 0

    async function flush(): Promise<void> {
      const bytes = gif.bytes()
      gif.reset()
      await write(bytes, written)
      written += bytes.length
    }

    gif.writeHeader()
    return {
      add() {
        const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer)
        const { indices, palette } = (colors ??= new GifColors(pixels)).next(pixels)
        const first = written === 0
        gif.writeFrame(indices, width, height, {
          first,
          palette,
          delay: 1000 / framesPerSecond,
          transparent: !first,
          transparentIndex: UNCHANGED,
          dispose: LEAVE_IN_PLACE,
        })
        return flush()
      },
      finish() {
        gif.finish()
        return flush()
      },
    }
  },
}
