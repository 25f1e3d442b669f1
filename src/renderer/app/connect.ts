import { fixSeed } from '../play/plan'
import { chooseMode } from '../screens/lobby/lobby-state'
import { openReplay, saves } from './archive'
import { boot } from './boot'
import { library } from './library'
import { go, route, type Route } from './navigator'
import { applySettings, text } from './settings'
import { tell } from './toasts'

/** Screens that hold work which an opened file must not sweep away. */
const BUSY: Route['screen'][] = ['match', 'workshop']

function acceptDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    for (const file of event.dataTransfer?.files ?? []) void window.viboras.openDropped(file)
  })
}

export function connectToMain(): void {
  const { viboras } = window
  viboras.on('libraryChanged', (changed) => (library.value = changed))
  viboras.on('notice', (notice) => tell(text.value.files.notice(notice)))
  viboras.on('modeOpened', (opened) => {
    library.value = opened.library
    chooseMode(opened.id)
    if (BUSY.includes(route.value.screen)) tell(text.value.screens.modeWaits)
    else go({ screen: 'lobby' })
  })
  viboras.on('replayOpened', (opened) => openReplay(opened, opened.file))
  viboras.on('savesChanged', (changed) => (saves.value = changed))
  acceptDrops()
  applySettings()
  fixSeed(boot.seed)
  saves.value = boot.saves
}
