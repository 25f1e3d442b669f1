import { computed, effect, signal } from '@preact/signals'
import { KEY_ROLES } from '../../core/lobby/rebind'
import { MOST_PAD_LAYOUTS, type PadLayout } from '../../core/stored/pad-layout'
import type { KeyRole } from '../../core/stored/settings'
import { keepAwakeAWhile } from '../services/display-awake'
import { changeSettings, settings } from '../services/settings'
import { windowFocused } from '../services/window-focus'
import { moveFocus } from './focus'
import { confirm, topHandler, type InputHandler } from './handlers'
import { hold, release } from './held'
import type { Gesture, Pad } from './pad'
import { PadLesson } from './pad-lesson'
import { PadRack } from './pad-rack'
import { seating } from './seating'

const POLL_MS = 8

export const matchPaused = signal(false)
const padSeen = signal(false)
/** While anything listens, Chromium looks for pads 250 times a second. An idle game that has seen none spares that. */
const watchingForPads = computed(() => padSeen.value || (windowFocused.value && !matchPaused.value))

/** The pad that is learning its controls. */
export const pupil = signal<{ pad: Pad; lesson: PadLesson } | undefined>(undefined)
/** Those whose lesson was cancelled are taken to be standard. */
const offeredLesson = new WeakSet<Pad>()
let polling: number | undefined

const isKeyRole = (gesture: Gesture): gesture is KeyRole => KEY_ROLES.some((role) => role === gesture)

function layoutOf(make: string): PadLayout | undefined {
  return settings.value.pads.find((each) => each.make === make)?.layout
}

export function teach(pad: Pad): void {
  offeredLesson.add(pad)
  pupil.value = { pad, lesson: new PadLesson() }
}

function followLesson(): void {
  if (!pupil.value) return
  const { pad, lesson } = pupil.value
  if (pad.isConnected && !lesson.follow(pad.sources)) return
  pupil.value = undefined
  if (!pad.isConnected) return void offeredLesson.delete(pad)
  const others = settings.value.pads.filter(({ make }) => make !== pad.make)
  changeSettings({ pads: [...others, { make: pad.make, layout: lesson.layout.value }].slice(-MOST_PAD_LAYOUTS) })
}

function workMenu(handler: InputHandler, gesture: Gesture): void {
  const focused = document.activeElement
  if (gesture === 'pause' && handler.pause) handler.pause()
  else if (gesture === 'back') handler.back?.()
  else if (gesture === 'confirm' || gesture === 'pause') {
    if (confirm() || !(focused instanceof HTMLElement)) return
    // A pad cannot type, so A only leaves a text box.
    if (focused instanceof HTMLInputElement) focused.blur()
    else focused.click()
  } else if (gesture === 'up' || gesture === 'left' || gesture === 'down' || gesture === 'right') moveFocus(gesture)
}

function pressed(pad: Pad, gesture: Gesture): void {
  keepAwakeAWhile()
  const handler = topHandler()
  const seat = seating.seatOf(pad) ?? 0
  if (handler.deaf?.() || pupil.value?.pad === pad) return
  const joined = seat === 0 && handler.join?.(pad)
  if (!pad.knowsItsControls && !offeredLesson.has(pad) && !pupil.value && !handler.inPlay) return teach(pad)
  if (joined || handler.pad?.(pad, gesture)) return
  if (gesture === 'action' && handler.inPlay) {
    handler.press?.({ controller: pad, seat, role: 'gearUp', onlyActs: true, at: performance.now() })
  }
  if (isKeyRole(gesture)) {
    hold(seat, gesture)
    if (handler.press?.({ controller: pad, seat, role: gesture, at: performance.now() })) return
  }
  workMenu(handler, gesture)
}

function released(pad: Pad, gesture: Gesture): void {
  if (isKeyRole(gesture)) release(seating.seatOf(pad) ?? 0, gesture)
}

const rack = new PadRack(seating, layoutOf, { pressed, released })

function poll(): void {
  if (!document.hasFocus()) return
  rack.read(navigator.getGamepads(), performance.now())
  followLesson()
}

function pluggedIn({ gamepad }: GamepadEvent): void {
  padSeen.value = true
  rack.plugIn(gamepad)
  polling ??= window.setInterval(poll, POLL_MS)
}

function unplugged({ gamepad }: GamepadEvent): void {
  rack.unplug(gamepad)
  followLesson()
  if (rack.connected.length > 0) return
  clearInterval(polling)
  polling = undefined
}

/** Pads send no events for their controls, so they are polled while any is plugged in. */
export function listenToPads(): void {
  effect(() => {
    if (!watchingForPads.value) return
    addEventListener('gamepadconnected', pluggedIn)
    addEventListener('gamepaddisconnected', unplugged)
    return () => {
      removeEventListener('gamepadconnected', pluggedIn)
      removeEventListener('gamepaddisconnected', unplugged)
    }
  })
}
