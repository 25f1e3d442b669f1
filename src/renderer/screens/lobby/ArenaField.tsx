import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Arena } from '../../../core/arena/arena'
import { keepsOwnArena } from '../../../core/engine/state/setup'
import { startsFor } from '../../../core/rules/opening'
import type { Mode } from '../../../core/rules/read'
import { ArenaPicture } from '../../art/ArenaPicture'
import { library, titleOf } from '../../services/library'
import { language, settings, text } from '../../services/settings'
import { FieldButton } from '../../widgets/fields'
import { changeLobby, chosenLineUp, lobby } from '../../couch/lobby-state'
import { Picker, Tile } from './Picker'

interface Option {
  id: string
  name: string
  arena?: Arena
}

/** Keeps the mode's arena, rotates, or picks one. */
export function ArenaField({ mode }: { mode: Mode }): JSX.Element | null {
  const words = text.value.lobby
  const [picking, setPicking] = useState(false)
  const bundled = (library.value?.arenas ?? []).map((arena) => ({ id: arena.id, name: titleOf(arena).name, arena }))
  const options: Option[] = [
    { id: 'mode', name: words.modeArena },
    { id: 'rotate', name: words.rotateArenas },
    ...bundled.sort((a, b) => a.name.localeCompare(b.name, language.value)),
  ]
  const chosen = options.find(({ id }) => id === lobby.value.arena) ?? options[0]
  const seats = chosenLineUp.value?.entrants.length || 1
  const fits = useMemo(
    () => !chosen.arena || startsFor(mode.rules, chosen.arena, seats) !== undefined,
    [chosen.arena, seats, mode],
  )
  if (keepsOwnArena(mode.rules)) return null

  const pick = (id: string): void => {
    changeLobby({ arena: id })
    setPicking(false)
  }
  return (
    <>
      <FieldButton label={words.arena} value={chosen.name} onClick={() => setPicking(true)} />
      {!fits && <p class="trouble">{words.arenaTooSmall}</p>}
      {picking && (
        <Picker heading={words.arena} onClose={() => setPicking(false)}>
          {options.map(({ id, name, arena }) => (
            <Tile
              key={id}
              name={name}
              picture={arena && <ArenaPicture arena={arena} theme={settings.value.theme} label={name} />}
              chosen={id === chosen.id}
              onPick={() => pick(id)}
            />
          ))}
        </Picker>
      )}
    </>
  )
}
