import type { JSX } from 'preact'
import { playerModeId, type ModeEntry } from '../../../../core/rules/library'
import { modeName, orderedModes } from '../../lobby/mode-order'
import { ModePicture } from '../../lobby/ModePicture'
import { Picker, Tile } from '../../lobby/Picker'
import { ProblemList } from '../../lobby/ProblemList'
import { sheet, words } from '../sheet'
import { open, startNew } from './actions'

export function OpenPicker({ onClose }: { onClose(): void }): JSX.Element {
  const { files } = words.value
  const { onDisk, fileName } = sheet.value
  const pick = (act: () => Promise<void>): void => {
    onClose()
    void act()
  }
  const tileOf = (entry: ModeEntry): JSX.Element => (
    <Tile
      key={entry.id}
      name={modeName(entry)}
      picture={entry.mode && <ModePicture mode={entry.mode} />}
      chosen={onDisk && entry.id === playerModeId(fileName)}
      onPick={() => pick(() => open(entry))}
    >
      {!entry.mode && <ProblemList entry={entry} most={1} />}
      {entry.mode && entry.origin !== 'bundled' && <small class="dim">{entry.fileName}</small>}
    </Tile>
  )
  const modes = orderedModes()
  return (
    <Picker heading={words.value.heading} onClose={onClose}>
      <h3 class="dim">{files.yours}</h3>
      <Tile name={files.new} picture={<b class="new-mode">+</b>} chosen={!onDisk} onPick={() => pick(startNew)} />
      {modes.filter(({ origin }) => origin === 'player').map(tileOf)}
      <h3 class="dim">{files.copyOne}</h3>
      {modes.filter(({ origin }) => origin !== 'player').map(tileOf)}
    </Picker>
  )
}
