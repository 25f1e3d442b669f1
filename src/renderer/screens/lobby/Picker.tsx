import './picker.css'
import type { ComponentChildren, JSX } from 'preact'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'

interface PickerProps {
  heading: string
  onClose(): void
  children: ComponentChildren
}

interface TileProps {
  name: string
  picture?: JSX.Element
  chosen: boolean
  onPick(): void
  children?: ComponentChildren
}

/** A dialog full of tiles. */
export function Picker({ heading, onClose, children }: PickerProps): JSX.Element {
  const close = (
    <Button cue="back" onClick={onClose}>
      {text.value.screens.close}
    </Button>
  )
  return (
    <Dialog class="picker" heading={heading} tools={close} input={{ back: onClose }}>
      <div class="tiles">{children}</div>
    </Dialog>
  )
}

export function Tile({ name, picture, chosen, onPick, children }: TileProps): JSX.Element {
  return (
    <Button class="tile" aria-current={chosen} data-autofocus={chosen || undefined} onClick={onPick}>
      {picture && (
        <span class="tile-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span class="tile-words">
        <b>{name}</b> {children}
      </span>
    </Button>
  )
}
