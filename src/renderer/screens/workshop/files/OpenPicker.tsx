import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { playerModeId, type ModeEntry } from '../../../../core/rules/library'
import { library } from '../../../services/library'
import { text } from '../../../services/settings'
import { modeName, orderedModes } from '../../lobby/mode-order'
import { ModePicture } from '../../lobby/ModePicture'
import { Picker, Tile } from '../../lobby/Picker'
import { ProblemList } from '../../lobby/ProblemList'
import { TwistIcon } from '../../lobby/TwistIcon'
import { sheet, words } from '../sheet'
import { open, startNew } from './actions'

const TILES_A_FRAME = 24

/** Hundreds of tiles at once would hold up the keys, so they spread out from the chosen one, some in each frame. */
function Spreading({ tiles, from }: { tiles: JSX.Element[]; from: number }): JSX.Element {
  const [reach, setReach] = useState(TILES_A_FRAME)
  useEffect(() => void (reach < tiles.length && setReach(reach + TILES_A_FRAME)), [reach, tiles.length])
  useLayoutEffect(() => void document.activeElement?.scrollIntoView({ block: 'nearest' }), [reach])
  return <>{tiles.slice(Math.max(0, from - reach), from + reach)}</>
}

export function OpenPicker({ onClose }: { onClose(): void }): JSX.Element {
  const { files } = words.value
  const { onDisk, fileName } = sheet.value
  const pick = (act: () => Promise<void>): void => {
    onClose()
    void act()
  }
  const isOpen = ({ id }: ModeEntry): boolean => onDisk && id === playerModeId(fileName)
  const tileOf = (entry: ModeEntry): JSX.Element => (
    <Tile
      key={entry.id}
      name={modeName(entry)}
      picture={
        entry.mode && (entry.mode.rules.twist ? <TwistIcon twist={entry.mode} /> : <ModePicture mode={entry.mode} />)
      }
      chosen={isOpen(entry)}
      onPick={() => pick(() => open(entry))}
    >
      {!entry.mode && <ProblemList entry={entry} most={1} />}
      {entry.mode && entry.origin !== 'bundled' && <small class="dim">{entry.fileName}</small>}
    </Tile>
  )
  const modes = orderedModes()
  const { twists = [], challenges = [] } = library.value ?? {}
  const own = [...modes, ...twists, ...challenges].filter(({ origin }) => origin === 'player')
  const toCopy = (entries: ModeEntry[]): JSX.Element[] =>
    entries.filter(({ origin }) => origin !== 'player').map(tileOf)
  return (
    <Picker heading={words.value.heading} onClose={onClose}>
      <h3 class="dim">{files.yours}</h3>
      <Tile name={files.new} picture={<b class="new-mode">+</b>} chosen={!onDisk} onPick={() => pick(startNew)} />
      <Spreading tiles={own.map(tileOf)} from={own.findIndex(isOpen)} />
      <h3 class="dim">{files.copyOne}</h3>
      {toCopy(modes)}
      <h3 class="dim">{text.value.lobby.twists}</h3>
      {toCopy(twists)}
      <h3 class="dim">{text.value.challenges.heading}</h3>
      {toCopy(challenges)}
    </Picker>
  )
}
