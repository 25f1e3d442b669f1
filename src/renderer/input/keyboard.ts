import { bindingOf } from '../../core/lobby/rebind'
import { frameTimesShown } from '../play/frame-loop'
import { settings } from '../services/settings'
import { moveFocus, type Way } from './focus'
import { confirm, topHandler } from './handlers'
import { hold, release, releaseAll } from './held'
import { readKeyLabels } from './key-labels'
import { keysOf } from './key-sets'
import { seating } from './seating'

export const MENU_WAYS: Partial<Record<string, Way>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
}

let used = false

/** Whether anyone has touched the keyboard since the launch. */
export function keyboardInUse(): boolean {
  return used
}

/** Such a key is pressed by whoever works the menu, so it seats nobody. */
const movesFocus = (code: string): boolean => code in MENU_WAYS || code === 'Tab'

export function canJoinByKey(seat: number): boolean {
  return Object.values(settings.value.keys[seat - 1]).some((code) => code && !movesFocus(code))
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath()
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input[type="text"], textarea'))
}

function workWindow({ code, repeat }: KeyboardEvent): boolean {
  if (code === 'F11' && !repeat) void window.viboras.toggleFullScreen()
  if (code === 'F12' && !repeat) frameTimesShown.value = !frameTimesShown.value
  return code === 'F11' || code === 'F12'
}

/** Returns whether the browser should leave the key alone. */
function dispatch(event: KeyboardEvent): boolean {
  const { code, repeat, timeStamp } = event
  const handler = topHandler()
  // On macOS the menu gets a Cmd shortcut only if the page leaves it alone.
  if (event.metaKey) return false
  if (workWindow(event)) return true
  if (isTyping(event)) return false
  if (handler.deaf?.() || handler.key?.(event)) return true
  // V is a seat's key too, and the browser pastes only if it is left alone.
  if (event.ctrlKey && event.key.toLowerCase() === 'v' && !handler.inPlay) return false

  const binding = bindingOf(settings.value.keys, code)
  const way = MENU_WAYS[code]
  if (binding && !repeat) {
    const { seat, role } = binding
    const controller = keysOf(seat)
    hold(seat, role)
    seating.borrow(seat, controller)
    if (!movesFocus(code) && !seating.holderOf(seat)) handler.join?.(controller, seat)
    if (handler.press?.({ controller, seat, role, at: timeStamp })) return true
  }
  if (way) moveFocus(way)
  if (code === 'Escape' && !repeat) handler.back?.()
  if (code === 'Enter' || code === 'NumpadEnter') return repeat || confirm()
  return binding !== undefined || way !== undefined || code === 'Escape'
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    used = true
    if (dispatch(event)) event.preventDefault()
  })
  addEventListener('keyup', (event) => {
    const binding = bindingOf(settings.value.keys, event.code)
    if (binding) release(binding.seat, binding.role)
    // macOS does not report the keys that came up while Cmd was down.
    if (event.key === 'Meta') releaseAll()
    // Space clicks a button as it comes up, and only Enter or a click may.
    if (event.code === 'Space' && !isTyping(event)) event.preventDefault()
  })
  addEventListener('blur', releaseAll)
  addEventListener('focus', () => void readKeyLabels())
}
