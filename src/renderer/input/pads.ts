import { computed, effect, signal } from '@preact/signals'
import { windowFocused } from '../services/window-focus'
import { moveFocus } from './focus'
import { topHandler, type InputHandler } from './handlers'
import { hold, release } from './held'
import { controlsOf, type PadControl } from './pad-controls'
import { padPluggedIn, padUnplugged, seatOfPad } from './pad-seats'

const POLL_MS = 8

export const matchPaused = signal(false)
const padSeen = signal(false)
/** While anything listens, Chromium looks for pads 250 times a second. An idle game that has seen none spares that. */
const watchingForPads = computed(() => padSeen.value || (windowFocused.value && !matchPaused.value))

const lastControls = new Map<number, Set<PadControl>>()
let polling: number | undefined

const isMenuControl = (control: PadControl): control is 'confirm' | 'back' | 'pause' =>
  control === 'confirm' || control === 'back' || control === 'pause'

function workMenu(handler: InputHandler, control: PadControl): void {
  const focused = document.activeElement
  if (control === 'pause' && handler.pause) handler.pause()
  else if (control === 'back') handler.back?.()
  else if (isMenuControl(control)) {
    if (handler.confirm?.() || !(focused instanceof HTMLElement)) return
    // A pad cannot type, so A only leaves a text box.
    if (focused instanceof HTMLInputElement) focused.blur()
    else focused.click()
  } else if (control !== 'gearUp' && control !== 'gearDown') moveFocus(control)
}

function pressed(pad: Gamepad, control: PadControl): void {
  const handler = topHandler()
  const seat = seatOfPad(pad.index) ?? 0
  if (handler.deaf?.() || (seat === 0 && handler.join?.(pad))) return
  if (!isMenuControl(control)) {
    hold(seat, control)
    if (handler.press?.({ seat, role: control, at: performance.now(), fromPad: true })) return
  }
  workMenu(handler, control)
}

function poll(): void {
  if (!document.hasFocus()) return
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue
    const before = lastControls.get(pad.index) ?? new Set()
    const now = controlsOf(pad, before)
    lastControls.set(pad.index, now)
    for (const control of now) if (!before.has(control)) pressed(pad, control)
    for (const control of before) {
      if (!now.has(control) && !isMenuControl(control)) release(seatOfPad(pad.index) ?? 0, control)
    }
  }
}

function pluggedIn({ gamepad }: GamepadEvent): void {
  padSeen.value = true
  padPluggedIn(gamepad)
  // The press that wakes a returning pad must not also resume the game.
  const returning = seatOfPad(gamepad.index) !== undefined
  lastControls.set(gamepad.index, returning ? controlsOf(gamepad, new Set()) : new Set())
  polling ??= window.setInterval(poll, POLL_MS)
}

function unplugged({ gamepad }: GamepadEvent): void {
  padUnplugged(gamepad)
  lastControls.delete(gamepad.index)
  if (lastControls.size > 0) return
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
