import type { JSX } from 'preact'
import { dialAt } from '../../../../core/workshop/dial'
import { helpAt } from '../../../../core/workshop/help'
import { lineStart } from '../../../../core/workshop/scanner'
import { text } from '../../../app/settings'
import { Button } from '../../../widgets/Button'
import { cursor, isBatch, source, words } from '../sheet'
import { view } from './view'

/** Other values for the key on the cursor's line, each a click away. */
function Dial({ name }: { name: string }): JSX.Element | null {
  const dial = dialAt(source.value, cursor.value)
  if (!dial) return null
  const { from, to, turns } = dial
  const { less, more } = text.value.screens
  const labels: Record<string, string> = { '−': less(name), '+': more(name) }
  return (
    <div class="dial">
      {turns.map(({ label, insert }) => (
        <Button
          key={label}
          cue="move"
          aria-label={labels[label]}
          aria-disabled={insert === source.value.slice(from, to)}
          onClick={() => view.dispatch({ changes: { from, to, insert }, selection: { anchor: from } })}
        >
          {label}
        </Button>
      ))}
    </div>
  )
}

/** Explains what is at the cursor, or else the line that it is on. */
export function LineHelp(): JSX.Element {
  const { tip, batchTip } = words.value.editor
  const places = isBatch.value ? [] : [cursor.value, cursor.value - 1, lineStart(source.value, cursor.value)]
  const help = places.reduce<ReturnType<typeof helpAt>>(
    (found, at) => found ?? helpAt(source.value, at, text.value),
    undefined,
  )
  if (!help) return <p class="line-help dim">{isBatch.value ? batchTip : tip}</p>
  return (
    <div class="line-help">
      <p>
        <code>{help.title}</code> {help.about} <span class="dim">{help.takes}</span>
      </p>
      <Dial name={help.title} />
    </div>
  )
}
