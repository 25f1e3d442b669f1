import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { text } from '../services/settings'
import { dismiss, toasts } from '../services/toasts'
import { Button } from './Button'

export function Toasts(): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  // What was shown last lies on top, so a new message is not dimmed behind a dialog.
  useLayoutEffect(() => {
    for (const shown of [false, true]) box.current?.togglePopover(shown)
  }, [toasts.value])
  return (
    <div ref={box} class="toasts" role="status" popover="manual">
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
