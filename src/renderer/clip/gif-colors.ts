import { applyPalette, quantize, type Color } from 'gifenc'
import { range } from '../../core/collections'

/** The index of a pixel that stays as the frame before left it. */
export const UNCHANGED = 0
const [COMMON_COLORS, PASSING_COLORS] = [127, 96]
/** A colour this near to a common one passes for it: a squared distance in RGB. */
const NEAR = 40
/** Choosing a palette takes time by the square of the colours, so only this many pixels are sampled. */
const SAMPLE = 1000
const FAR = 0

const colorOf = (pixel: number): Color => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]
const bytesOf = (pixels: Uint32Array): Uint8Array => new Uint8Array(pixels.buffer)

function commonestOf(pixels: Uint32Array): Color[] {
  const counts = new Map<number, number>()
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1)
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_COLORS)
    .map(([pixel]) => colorOf(pixel))
}

const squared = ([red, green, blue]: Color): number => red * red + green * green + blue * blue

/** By 24-bit colour: the index of the nearest of these colours, counted from 1, or FAR if none is near. */
function indicesNear(colors: Color[]): Uint8Array {
  const steps = range(-Math.floor(Math.sqrt(NEAR)), Math.floor(Math.sqrt(NEAR)))
  const offsets = steps.flatMap((red) => steps.flatMap((green) => steps.map((blue): Color => [red, green, blue])))
  const indexOf = new Uint8Array(2 ** 24)
  for (const offset of offsets.filter((each) => squared(each) <= NEAR).sort((a, b) => squared(a) - squared(b))) {
    colors.forEach((color, index) => {
      const [red, green, blue] = [color[0] + offset[0], color[1] + offset[1], color[2] + offset[2]]
      if ((red | green | blue) >>> 8 === 0) indexOf[red | (green << 8) | (blue << 16)] ||= 1 + index
    })
  }
  return indexOf
}

/**
 * Turns frames into indices of 256 colours, and of only what has changed. One part of the palette holds the first frame's
 * commonest colours for good, so that the floor comes back exactly as it was behind whatever crosses it. The other
 * is chosen anew for each frame's snakes and effects.
 */
export class GifColors {
  private readonly common: Color[]
  private readonly indexOf: Uint8Array
  private last: Uint32Array
  /** By pixel: the common colour that is on show there, or FAR. */
  private readonly shown: Uint8Array
  private readonly farPlaces: Uint32Array

  constructor(first: Uint32Array) {
    this.common = commonestOf(first)
    this.indexOf = indicesNear(this.common)
    this.last = new Uint32Array(first.length)
    this.shown = new Uint8Array(first.length)
    this.farPlaces = new Uint32Array(first.length)
  }

  next(pixels: Uint32Array): { indices: Uint8Array; palette: Color[] } {
    const { common, indexOf, last, shown, farPlaces } = this
    const indices = new Uint8Array(pixels.length)
    let farCount = 0
    for (let place = 0; place < pixels.length; place++) {
      if (pixels[place] === last[place]) continue
      const index = indexOf[pixels[place] & 0xffffff]
      if (index === FAR) farPlaces[farCount++] = place
      else if (index !== shown[place]) indices[place] = index
      shown[place] = index
    }
    this.last = pixels

    const far = farPlaces.subarray(0, farCount).map((place) => pixels[place])
    const stride = Math.ceil(farCount / SAMPLE)
    const passing = farCount > 0 ? quantize(bytesOf(far.filter((_, at) => at % stride === 0)), PASSING_COLORS) : []
    applyPalette(bytesOf(far), passing).forEach((index, at) => (indices[farPlaces[at]] = 1 + common.length + index))
    return { indices, palette: [common[0], ...common, ...passing] }
  }
}
