/** In device pixels. */
export function roomIn(element: HTMLElement): [width: number, height: number] {
  return [Math.floor(element.clientWidth * devicePixelRatio), Math.floor(element.clientHeight * devicePixelRatio)]
}

/** Reports the room once laid out, and after each change of size or scale factor. Returns how to stop. */
export function watchRoom(element: HTMLElement, report: (width: number, height: number) => void): () => void {
  const observer = new ResizeObserver(() => report(...roomIn(element)))
  observer.observe(element, { box: 'device-pixel-content-box' })
  return () => observer.disconnect()
}

/** The frame around the playable cells, in cells. Overlays use it to line up with the board. */
export const FRAME_CELLS = 0.35
