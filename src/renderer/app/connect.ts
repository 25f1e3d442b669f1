import { fixSeed } from '../play/plan'
import { chooseMode } from '../screens/lobby/lobby-state'
import { openReplay, saves } from './archive'
import { library } from './library'
import { go, route, type Route } from './navigator'
import { adoptSettings, text } from './settings'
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

/** Resolves once the first screen can be drawn; the rule files follow. */
export async function connectToMain(): Promise<void> {
  const { viboras } = window
  const booting = viboras.boot()
  const afterBoot = (act: () => void): void => void booting.then(act)

  viboras.on('libraryChanged', (changed) => (library.value = changed))
  viboras.on('notice', (notice) => afterBoot(() => tell(text.value.files.notice(notice))))
  viboras.on('modeOpened', (opened) =>
    afterBoot(() => {
      library.value = opened.library
      chooseMode(opened.id)
      if (BUSY.includes(route.value.screen)) tell(text.value.screens.modeWaits)
      else go({ screen: 'lobby' })
    }),
  )
  viboras.on('replayOpened', (opened) => afterBoot(() => openReplay(opened, opened.file)))
  viboras.on('savesChanged', (changed) => afterBoot(() => (saves.value = changed)))
  acceptDrops()

  const boot = await booting
  adoptSettings(boot)
  fixSeed(boot.seed)
  saves.value = boot.saves
  void viboras.readLibrary().then((first) => (library.value ??= first))
}
