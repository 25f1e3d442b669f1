import { STEP_MS, type Handle } from '../../clip/cut'
import type { InputHandler } from '../../input/handlers'
import { HANDLES } from './Trimmer'

const LEAP_MS = 1000
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -STEP_MS,
  ArrowRight: STEP_MS,
  PageUp: -LEAP_MS,
  PageDown: LEAP_MS,
  Home: -Infinity,
  End: Infinity,
}
const PAD_STEPS: Partial<Record<string, number>> = {
  left: -STEP_MS,
  right: STEP_MS,
  gearDown: -LEAP_MS,
  gearUp: LEAP_MS,
}

/** Left and right move the handle that has the focus, and otherwise move among the buttons. */
export function trimInput(moveBy: (handle: Handle, ms: number) => void, toggle: () => void): InputHandler {
  const move = (ms: number | undefined): boolean => {
    const handle = HANDLES.find((each) => document.activeElement?.matches(`[data-handle="${each}"]`))
    if (handle && ms) moveBy(handle, ms)
    return !!handle && !!ms
  }
  return {
    key({ code, repeat }) {
      if (code === 'Space' && !repeat) toggle()
      return code === 'Space' || move(KEY_STEPS[code])
    },
    press: ({ role, controller }) => controller.standsAlone && move(PAD_STEPS[role]),
    pause: toggle,
  }
}
