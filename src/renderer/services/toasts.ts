import { signal } from '@preact/signals'

const SHOWN_MS = 12_000

/** Messages that the player is told once, over any screen. */
export const toasts = signal<string[]>([])

export function dismiss(message: string): void {
  toasts.value = toasts.value.filter((each) => each !== message)
}

export function tell(message: string): void {
  if (toasts.value.includes(message)) return
  toasts.value = [...toasts.value, message]
  setTimeout(() => dismiss(message), SHOWN_MS)
}
