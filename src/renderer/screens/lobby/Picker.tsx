import './picker.css'
import type { ComponentChildren, JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { range } from '../../../core/collections'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { useIsInView } from '../../widgets/use-is-in-view'

/** It fills whole rows of two, three, four or six. */
const TILES_A_PAGE = 24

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

interface ManyTilesProps<Item> {
  items: Item[]
  /** Its tile is there from the start, to take the focus. */
  chosen?: Item
  tileOf(item: Item): JSX.Element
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

function TilePage<Item>({ items, chosen, tileOf, isFirst }: ManyTilesProps<Item> & { isFirst: boolean }): JSX.Element {
  const page = useRef<HTMLDivElement>(null)
  const isNear = useIsInView(page, '50%')
  const isMade =
    isNear || isFirst || items.some((item) => item === chosen) || page.current?.contains(document.activeElement)
  // An empty page keeps the height that it had, so that the others stay put.
  const style = { height: !isMade && page.current ? `${page.current.offsetHeight}px` : undefined }
  return (
    <div class="tile-page" ref={page} style={style}>
      {isMade && items.map(tileOf)}
    </div>
  )
}

/** Hundreds of tiles at once would hold up the window, so a page of them is there only while it is near the view. */
export function ManyTiles<Item>({ items, ...rest }: ManyTilesProps<Item>): JSX.Element {
  return (
    <>
      {range(0, Math.ceil(items.length / TILES_A_PAGE) - 1).map((page) => (
        <TilePage
          key={page}
          items={items.slice(page * TILES_A_PAGE, (page + 1) * TILES_A_PAGE)}
          isFirst={page === 0}
          {...rest}
        />
      ))}
    </>
  )
}
