import { signal } from '@preact/signals'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { PhoneButton } from '../../core/lobby/phone-link'
import type { KeyRole } from '../../core/stored/settings'
import type { Controller } from './controller'
import type { Gesture, Pad } from './pad'

export interface Press {
  controller: Controller
  /** 0 for a controller that has no seat. */
  seat: number
  role: KeyRole
  /** A `gearUp` from the button that gives the action, and never shifts. */
  onlyActs?: boolean
  /** The event's time stamp, in milliseconds. */
  at: number
}

/** What a screen or a dialog does with input. Whatever it leaves works the menu. */
export interface InputHandler {
  /** Sees each key first, and returns whether it took it. */
  key?(event: KeyboardEvent): boolean
  /** A seat's key or pad control; returns whether it took it. */
  press?(press: Press): boolean
  /** Any control of keys or a pad that hold no seat; returns whether it took it. Keys say which seat is theirs. */
  join?(controller: Controller, ownSeat?: number): boolean
  /** Sees each press of a pad first, and returns whether it took it. */
  pad?(pad: Pad, gesture: Gesture): boolean
  /** Enter or a pad's A, in place of clicking the focused control; returns whether it took it. */
  confirm?(): boolean
  /** Esc or a pad's B. */
  back?(): void
  /** A pad's Start; like A if left out. */
  pause?(): void
  /** A seated phone's Continue, which only ever goes on with the game: from a pause, or past a result. */
  proceed?(): void
  /** While true, no controller does anything. */
  deaf?(): boolean
  /** Snakes are being steered, so nothing may open over them. Phones may then `press` and `pause`. */
  inPlay?: boolean
  /** Phones may `press`, though nothing is in play. */
  hearsPhones?: boolean
}

const stack: { current: InputHandler }[] = []

/** That of whatever opened last. */
export function topHandler(): InputHandler {
  return stack.at(-1)?.current ?? {}
}

/** Enter or A came while a screen was still being fetched. */
let isConfirmOwed = false

/** Tells whether Enter or A was taken, so that it must not click the focused control. */
export function confirm(): boolean {
  isConfirmOwed = stack.length === 0
  return isConfirmOwed || (topHandler().confirm?.() ?? false)
}

function payOwedConfirm(): void {
  if (isConfirmOwed && !confirm() && document.activeElement instanceof HTMLElement) document.activeElement.click()
}

/** What the top handler lets a phone's one button do. */
export const phoneButton = signal<PhoneButton | undefined>(undefined)

function offerPhoneButton(): void {
  const top = topHandler()
  const offered = top.proceed ? 'proceed' : top.inPlay && top.pause ? 'pause' : undefined
  phoneButton.value = top.deaf?.() ? undefined : offered
}

/** A handler `over` the screen's takes all input until its component goes. */
export function useInput(handler: InputHandler, layer: 'screen' | 'over'): void {
  const latest = useRef(handler)
  latest.current = handler
  useLayoutEffect(() => {
    stack.splice(layer === 'screen' ? 0 : stack.length, 0, latest)
    // By then the screen has placed its focus.
    queueMicrotask(payOwedConfirm)
    return () => {
      stack.splice(stack.indexOf(latest), 1)
      offerPhoneButton()
    }
  }, [layer])
  useLayoutEffect(offerPhoneButton)
}
