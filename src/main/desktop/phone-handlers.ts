import type { BrowserWindow } from 'electron'
import type { PhoneRequests } from '../../preload/contract'
import type { Handlers } from './gateway'
import type { Services } from './services'

export function phoneHandlers(_window: BrowserWindow, _services: Services): Pick<Handlers, keyof PhoneRequests> {
  return {}
}
