import { signal } from '@preact/signals'

export const windowFocused = signal(document.hasFocus())

addEventListener('focus', () => (windowFocused.value = true))
addEventListener('blur', () => (windowFocused.value = false))
