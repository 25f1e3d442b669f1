import type { BrowserWindow } from 'electron'
import type { PartyRequests } from '../../preload/contract'
import type { Handlers } from './gateway'
import type { Services } from './services'

export function partyHandlers(_window: BrowserWindow, _services: Services): Pick<Handlers, keyof PartyRequests> {
  return {}
}
