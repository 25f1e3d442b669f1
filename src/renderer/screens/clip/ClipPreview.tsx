import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Camera, type Footage } from '../../clip/camera'
import type { Cut, Handle } from '../../clip/cut'
import { Loop } from '../../clip/loop'
import { createFrameLoop } from '../../play/frame-loop'

interface ClipPreviewProps {
  footage: Footage
  cut: Cut
  /** The one that was moved last. */
  handle: Handle
  playing: boolean
  playheadMs: Signal<number>
}

export function ClipPreview({ footage, cut, handle, playing, playheadMs }: ClipPreviewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [loop, setLoop] = useState<Loop>()
  useEffect(() => {
    const opening = Camera.open(canvas.current!.getContext('2d')!, footage)
    void opening.then((camera) => setLoop(new Loop(camera)))
    return () => void opening.then((camera) => camera.close())
  }, [])
  useEffect(() => loop?.show(cut, cut[handle]), [loop, cut])
  useEffect(() => {
    if (!loop) return
    const frames = createFrameLoop((elapsedMs) => {
      const isCueing = loop.advance(playing ? elapsedMs : 0)
      playheadMs.value = loop.ms
      return playing || isCueing
    })
    frames.wake()
    return frames.stop
  }, [loop, cut, playing])
  return <canvas ref={canvas} class="clip-preview" width={960} height={540} data-ready={!!loop} aria-hidden="true" />
}
