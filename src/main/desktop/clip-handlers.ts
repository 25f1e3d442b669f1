import type { BrowserWindow } from 'electron'
import type { ClipRequests } from '../../preload/contract'
import type { Handlers } from './gateway'
import type { Services } from './services'

export function clipHandlers(_window: BrowserWindow, _services: Services): Pick<Handlers, keyof ClipRequests> {
  return {}
}
