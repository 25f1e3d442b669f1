import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Requests } from './contract'

function request<Name extends keyof Requests>(name: Name): Requests[Name] {
  return ((...values: unknown[]) => ipcRenderer.invoke(name, ...values)) as Requests[Name]
}

const bridge: Bridge = {
  boot: request('boot'),
  readLibrary: request('readLibrary'),
  saveSettings: request('saveSettings'),
  showRulesFolder: request('showRulesFolder'),
  setPlaying: request('setPlaying'),
  toggleFullScreen: request('toggleFullScreen'),
  quit: request('quit'),
  // Only a file that the player really dropped has a path, and the page never sees it.
  openDropped: (file) => ipcRenderer.invoke('openDropped', webUtils.getPathForFile(file)),
  on(name, listener) {
    ipcRenderer.on(name, (_event, payload) => listener(payload))
  },
}

contextBridge.exposeInMainWorld('viboras', bridge)
