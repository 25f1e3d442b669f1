import { signal } from '@preact/signals'
import type { Replay } from '../../core/replay/replay'
import type { MatchPlan } from '../play/plan'

export interface WorkshopRoute {
  screen: 'workshop'
  /** The mode to edit, or to copy if it is not the player's. */
  modeId?: string
  exit: Route
}

export type Route =
  | WorkshopRoute
  | { screen: 'title' }
  | { screen: 'lobby' }
  | { screen: 'party' }
  | { screen: 'how-to-play' }
  | { screen: 'settings' }
  | { screen: 'replays' | 'records' | 'statistics' }
  /** `file` names one that came from outside. */
  | { screen: 'replay'; replay: Replay; file?: string; position?: number; exit: Route }
  | { screen: 'match'; plan: MatchPlan; exit: Route }

export const route = signal<Route>({ screen: 'title' })

export function go(to: Route): void {
  route.value = to
}

export function goToTitle(): void {
  go({ screen: 'title' })
}
