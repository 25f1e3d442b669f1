import './stage.css'
import { effect } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { ArenaOptions, ArenaView, Scene } from '../arena/view'
import { createFrameLoop, type FrameLoop } from '../play/frame-loop'
import type { Emit, Show } from '../play/show'
import { language, reducedMotion, settings, text } from '../services/settings'
import { sound } from '../services/sound'

interface StageProps {
  show: Show
  audible?: boolean
  hats?: Scene['hats']
  /** Laid over the arena. */
  children?: ComponentChildren
}

export function arenaOptions(): ArenaOptions {
  return {
    theme: settings.value.theme,
    language: language.value,
    reducedMotion: reducedMotion.value,
    gearNames: text.value.game.gears,
  }
}

function playFrame({ show, audible, hats }: StageProps, view: ArenaView, elapsedMs: number): boolean {
  const emit: Emit = (events, round) => {
    if (events.length === 0) return
    view.show(events, round, hats)
    if (audible) sound.show(events, round)
  }
  view.pace(elapsedMs)
  const frame = show.advance(elapsedMs, emit)
  const animating = view.draw({ hats, ...frame }) && frame.elapsedMs > 0
  if (audible) sound.accompany(frame.live ? frame.round : undefined)
  return frame.running || animating
}

/** Plays a show in the arena, once Pixi has loaded. A show that has come to rest wakes when the Stage renders again. */
export function Stage(props: StageProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null)
  const loop = useRef<FrameLoop | undefined>(undefined)
  const latest = useRef(props)
  latest.current = props

  useEffect(() => {
    let gone = false
    let close: (() => void) | undefined
    void import('../arena/create-view').then(async ({ createArenaView }) => {
      if (gone || !host.current) return
      const view = await createArenaView(host.current, arenaOptions())
      if (gone) return view.destroy()
      loop.current = createFrameLoop((elapsedMs) => playFrame(latest.current, view, elapsedMs))
      const stopConfiguring = effect(() => {
        view.configure(arenaOptions())
        loop.current?.wake()
      })
      close = () => {
        stopConfiguring()
        loop.current?.stop()
        view.destroy()
        sound.accompany()
      }
    })
    return () => {
      gone = true
      close?.()
    }
  }, [])
  useEffect(() => loop.current?.wake())

  return (
    <div class="stage">
      <div class="stage-arena" ref={host} aria-hidden="true" />
      {props.children}
    </div>
  )
}
