import type { BrowserWindow } from 'electron'
import type { ChallengeRequests } from '../../preload/contract'
import type { Handlers } from './gateway'
import type { Services } from './services'

export function challengeHandlers(
  _window: BrowserWindow,
  _services: Services,
): Pick<Handlers, keyof ChallengeRequests> {
  return {}
}
