import { computed } from '@preact/signals'
import { clamp } from '../../../../core/collections'
import { dialAt, turnOf } from '../../../editing/dial'
import type { Press } from '../../../input/handlers'
import { things } from '../checker'
import { cursor, doc, isBatch, source } from '../sheet'
import { view } from './view'

/** Of the cursor's line. */
export const dial = computed(() => (isBatch.value ? undefined : dialAt(source.value, cursor.value, things.value)))

export function setDial(insert: string): void {
  if (!dial.value) return
  const { from, to } = dial.value
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from }, scrollIntoView: true })
}

/** A pad cannot type, but in the editor it goes from line to line and turns their values. */
export function editByPad({ role, controller }: Press): boolean {
  if (!controller.standsAlone || !view.hasFocus) return false
  if (role === 'up' || role === 'down') {
    const number = doc.value.lineAt(cursor.value).number + (role === 'up' ? -1 : 1)
    const anchor = doc.value.line(clamp(number, 1, doc.value.lines)).from
    view.dispatch({ selection: { anchor }, scrollIntoView: true })
  } else if (dial.value && (role === 'left' || role === 'right')) {
    setDial(turnOf(dial.value, source.value.slice(dial.value.from, dial.value.to), role === 'left' ? -1 : 1))
  }
  return true
}
