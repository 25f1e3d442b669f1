import type { JSX } from 'preact'
import type { Dial } from '../../../editing/dial'
import { helpNear } from '../../../editing/help'
import { text } from '../../../services/settings'
import { Button } from '../../../widgets/Button'
import { cursor, isBatch, source, words } from '../sheet'
import { dial, setDial } from './dialling'

/** Other values for the key on the cursor's line, each a click away. */
function DialButtons({ dial: { key, type, values, from, to } }: { dial: Dial }): JSX.Element {
  const { less, more } = text.value.screens
  const written = source.value.slice(from, to)
  const buttonOf = (value: string, index: number): JSX.Element => {
    const bare = value.replaceAll('"', '')
    const common = { cue: 'move', onClick: () => setDial(value) } as const
    return type === 'number' ? (
      <Button {...common} aria-label={[less, more][index](key)} aria-disabled={value === written}>
        {'−+'[index]}
      </Button>
    ) : type === 'color' ? (
      <Button {...common} aria-label={bare} aria-pressed={value === written} style={{ background: bare }} />
    ) : (
      <Button {...common} aria-pressed={value === written}>
        {bare}
      </Button>
    )
  }
  return <div class={`dial ${type}-dial`}>{values.map(buttonOf)}</div>
}

export function LineHelp(): JSX.Element {
  const { tip, batchTip } = words.value.editor
  // A word's own help says more than its key's.
  const at = dial.value ? dial.value.from + 1 : cursor.value
  const help = !isBatch.value && helpNear(source.value, at, text.value)
  if (!help) return <p class="line-help dim">{isBatch.value ? batchTip : tip}</p>
  return (
    <div class="line-help">
      <p>
        <code>{help.title}</code> {help.about} {!dial.value && <span class="dim">{help.takes}</span>}
      </p>
      {dial.value && <DialButtons dial={dial.value} />}
    </div>
  )
}
