import './picker.css'
import type { ComponentChildren, JSX } from 'preact'
import type { Arena } from '../../../core/arena/arena'
import { settings, text } from '../../app/settings'
import { ArenaPicture } from '../../art/ArenaPicture'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'

interface PickerProps {
  heading: string
  onClose(): void
  children: ComponentChildren
}

interface TileProps {
  name: string
  arena?: Arena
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

export function Tile({ name, arena, chosen, onPick, children }: TileProps): JSX.Element {
  return (
    <Button class="tile" aria-current={chosen} data-autofocus={chosen || undefined} onClick={onPick}>
      {arena && (
        <span class="tile-picture" aria-hidden="true">
          <ArenaPicture arena={arena} theme={settings.value.theme} label={name} />
        </span>
      )}
      <span class="tile-words">
        <b>{name}</b> {children}
      </span>
    </Button>
  )
}
