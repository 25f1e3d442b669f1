import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ModeEntry } from '../../../core/rules/library'
import { MOST_TWISTS } from '../../../core/rules/limits'
import { withFittingTwists } from '../../../core/rules/twist'
import { listed } from '../../../core/text/prose'
import { library, titleOf } from '../../services/library'
import { language, text } from '../../services/settings'
import { FieldButton } from '../../widgets/fields'
import { chosenTwists, seatCount } from '../../couch/lobby-plan'
import { changeLobby, lobby, tickTwist } from '../../couch/lobby-state'
import { modeName } from './mode-order'
import { Picker, Tile } from './Picker'
import { TwistIcon } from './TwistIcon'

function TwistTile({ entry }: { entry: ModeEntry }): JSX.Element {
  const twist = entry.mode!
  const ids = lobby.value.twists
  const { twisted, twists } = chosenTwists.value!
  const isOn = ids.includes(entry.id)
  const fits =
    twists.includes(twist) ||
    (twists.length < MOST_TWISTS && withFittingTwists(twisted, [twist], seatCount.value).twists.length > 0)
  const toggle = (): void => {
    if (isOn) changeLobby({ twists: ids.filter((id) => id !== entry.id) })
    else if (fits) tickTwist(entry.id)
  }
  return (
    <Tile
      name={`${isOn ? '✓ ' : ''}${modeName(entry)}`}
      picture={<TwistIcon twist={twist} />}
      chosen={isOn}
      onPick={toggle}
    >
      {fits ? (
        <small class="dim">{titleOf(twist.rules).description}</small>
      ) : (
        <small class="trouble">{text.value.lobby.twistMisfits}</small>
      )}
    </Tile>
  )
}

/** Ticks the twists to lay over the chosen mode. */
export function TwistField(): JSX.Element {
  const words = text.value.lobby
  const [picking, setPicking] = useState(false)
  const names = chosenTwists.value?.twists.map(({ rules }) => titleOf(rules).name) ?? []
  return (
    <>
      <FieldButton
        label={words.twists}
        value={listed(names, language.value) || words.noTwists}
        onClick={() => setPicking(true)}
      />
      {picking && (
        <Picker heading={words.twists} onClose={() => setPicking(false)}>
          {library.value?.twists.map((entry) => (
            <TwistTile key={entry.id} entry={entry} />
          ))}
        </Picker>
      )}
    </>
  )
}
