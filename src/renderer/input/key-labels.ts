import { signal } from '@preact/signals'
import { text } from '../services/settings'

const layout = signal<ReadonlyMap<string, string>>(new Map())

const ARROWS: Partial<Record<string, string>> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' }
const NUMPAD_SIGNS: Partial<Record<string, string>> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '÷',
  Decimal: '.',
}

/** The layout has no change event, so screens that show keys ask again when they open or regain the focus. */
export async function readKeyLabels(): Promise<void> {
  layout.value = (await navigator.keyboard?.getLayoutMap()) ?? layout.value
}

/** What is printed on a physical key. */
export function keyLabel(code: string): string {
  const printed = layout.value.get(code)
  if (printed) return printed === 'ß' ? printed : printed.toUpperCase()
  const names: Partial<Record<string, string>> = text.value.game.keyNames
  const spelled = code
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad(.*)/, (_, rest: string) => `#${NUMPAD_SIGNS[rest] ?? rest}`)
    .replace(/^(.+)Left$/, '◂$1')
    .replace(/^(.+)Right$/, '$1▸')
    .replace('Control', text.value.game.keyNames.Control)
    .replace('Page', 'Pg')
    .replace(/^(Audio|Media|Browser|Launch)(?=[A-Z])/, '')
    .replace(/([a-z]{3})([A-Z])/g, '$1 $2')
  return ARROWS[code] ?? names[code] ?? spelled
}
