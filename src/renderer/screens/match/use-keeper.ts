import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks'
import { Keeper } from '../../play/keeper'
import type { Session } from '../../play/session'
import { route } from '../../services/navigator'
import { text } from '../../services/settings'
import { tell } from '../../services/toasts'

const SAVE_EVERY_MS = 2000

/** Saves the match as it goes, whenever play stops, and as its screen or its window goes. */
export function useKeeper(session: Session): Keeper {
  const keeper = useMemo(() => new Keeper(session.plan, session.recording), [session])
  const update = (): void => keeper.update()
  useLayoutEffect(update, [session.phase.value, session.paused.value])
  useEffect(() => {
    const timer = setInterval(update, SAVE_EVERY_MS)
    addEventListener('beforeunload', update)
    return () => {
      clearInterval(timer)
      removeEventListener('beforeunload', update)
      update()
      if (keeper.isWaiting && route.value.screen !== 'title') tell(text.value.records.saved.waits)
    }
  }, [keeper])
  return keeper
}
