/** gifenc comes without types. These cover the parts in use. */
declare module 'gifenc' {
  export type Color = [red: number, green: number, blue: number]

  interface FrameOptions {
    first?: boolean
    palette?: Color[]
    /** In milliseconds. */
    delay: number
    transparent: boolean
    transparentIndex: number
    dispose: number
  }

  export function GIFEncoder(options: { auto: false }): {
    writeHeader(): void
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array
    bytesView(): Uint8Array
  }
  export function quantize(rgba: Uint8Array, mostColors: number): Color[]
  export function applyPalette(rgba: Uint8Array, palette: Color[]): Uint8Array
}
