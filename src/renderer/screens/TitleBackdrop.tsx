import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { openArena } from '../../core/arena/arena'
import { createSetup } from '../../core/engine/setup'
import { DEFAULT_MODE_ID } from '../../core/rules/library'
import { SEATS } from '../../core/seats'
import { library } from '../app/library'
import { reducedMotion } from '../app/settings'
import { windowFocused } from '../app/window-focus'
import { BotShow } from '../play/bot-show'
import { newSeed } from '../play/plan'
import type { Show } from '../play/show'
import { Stage } from '../widgets/Stage'

/** About as wide as it is tall, to fill the room beside the menu. */
const ARENA = openArena(26, 21)

/** Holds a show on its current frame. */
function frozen(show: Show): Show {
  return { advance: (_, emit) => ({ ...show.advance(0, emit), running: false }) }
}

/** Bots at play beside the menu, once the rule files are read. */
export function TitleBackdrop(): JSX.Element | null {
  const mode = library.value?.modes.find(({ id }) => id === DEFAULT_MODE_ID)?.mode
  const show = useMemo(() => {
    const seats = SEATS.map((seat) => ({ seat }))
    return mode && new BotShow(createSetup(mode, { seats, seed: newSeed(), arenas: [ARENA] }), 'normal')
  }, [mode !== undefined])
  if (!show) return null
  return <Stage show={reducedMotion.value || !windowFocused.value ? frozen(show) : show} />
}
