import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { library } from '../../app/library'
import type { WorkshopRoute } from '../../app/navigator'

const loaded = signal<typeof import('./WorkshopScreen') | undefined>(undefined)

/** All that the launch knows of the workshop. The rest is fetched when it is first opened. */
export function LazyWorkshop({ route }: { route: WorkshopRoute }): JSX.Element | null {
  useEffect(() => void import('./WorkshopScreen').then((module) => (loaded.value = module)), [])
  const WorkshopScreen = library.value && loaded.value?.WorkshopScreen
  return WorkshopScreen ? <WorkshopScreen route={route} /> : null
}
