import type { JSX } from 'preact'
import { text } from '../app/settings'
import { dismiss, toasts } from '../app/toasts'
import { Button } from './Button'

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((message) => (
        <p key={message}>
          <span>{message}</span>
          <Button aria-label={text.value.screens.close} cue="back" onClick={() => dismiss(message)}>
            ×
          </Button>
        </p>
      ))}
    </div>
  )
}
