import type { Page } from 'playwright-core'

export interface Picture {
  width: number
  /** Relative luminance from 0 to 1, row by row. */
  light: Float32Array
  /** A pixel's red, green and blue, as light from 0 to 1. */
  channelsAt(x: number, y: number): number[]
}

const LINEAR = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
)

/** A real screenshot, which the browser also decodes. */
export async function pictureOf(page: Page): Promise<Picture> {
  const png = (await page.screenshot()).toString('base64')
  const { width, rgba } = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` })
    await image.decode()
    const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d')!
    ctx.drawImage(image, 0, 0)
    const reader = new FileReader()
    reader.readAsDataURL(new Blob([ctx.getImageData(0, 0, image.width, image.height).data]))
    await new Promise((loaded) => (reader.onload = loaded))
    return { width: image.width, rgba: String(reader.result).split(',')[1] }
  }, png)
  const bytes = Buffer.from(rgba, 'base64')
  const light = new Float32Array(bytes.length / 4).map(
    (_, at) => 0.2126 * LINEAR[bytes[at * 4]] + 0.7152 * LINEAR[bytes[at * 4 + 1]] + 0.0722 * LINEAR[bytes[at * 4 + 2]],
  )
  const channelsAt = (x: number, y: number) => [0, 1, 2].map((channel) => LINEAR[bytes[(y * width + x) * 4 + channel]])
  return { width, light, channelsAt }
}

/** The share of pixels that clearly differ. */
export function difference(a: Picture, b: Picture) {
  return a.light.filter((light, at) => Math.abs(light - b.light[at]) > 0.2).length / a.light.length
}

/** The share of pixels that differ by about ten levels in 255, which an eye finds in a dark picture too. */
export function faintDifference(a: Picture, b: Picture) {
  return a.light.filter((light, at) => Math.abs(light ** 0.45 - b.light[at] ** 0.45) > 0.04).length / a.light.length
}
