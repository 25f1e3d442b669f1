import { signal } from '@preact/signals'
import type { KeyRole } from '../../core/stored/settings'

/** A tap shorter than a frame must still be seen. */
const AFTERGLOW_MS = 120

const held = signal<readonly string[]>([])

export function isHeld(seat: number, role: KeyRole): boolean {
  return held.value.includes(seat + role)
}

export function hold(seat: number, role: KeyRole): void {
  held.value = [...held.value, seat + role]
}

export function release(seat: number, role: KeyRole): void {
  setTimeout(() => {
    const index = held.value.indexOf(seat + role)
    if (index >= 0) held.value = held.value.toSpliced(index, 1)
  }, AFTERGLOW_MS)
}

export function releaseAll(): void {
  held.value = []
}
