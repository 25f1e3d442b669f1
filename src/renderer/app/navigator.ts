import { signal } from '@preact/signals'
import type { MatchPlan } from '../play/plan'

export type Route =
  | { screen: 'title' }
  | { screen: 'lobby' }
  | { screen: 'how-to-play' }
  | { screen: 'settings' }
  | { screen: 'match'; plan: MatchPlan; exit: Route }

export const route = signal<Route>({ screen: 'title' })

export function go(to: Route): void {
  route.value = to
}

export function goToTitle(): void {
  go({ screen: 'title' })
}
