import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Requests } from './contract'
import { CHALLENGE_REQUESTS } from './requests/challenges'
import { CLIP_REQUESTS } from './requests/clips'
import { PARTY_REQUESTS } from './requests/party'
import { PHONE_REQUESTS } from './requests/phones'

function request<Name extends keyof Requests>(name: Name): Requests[Name] {
  return ((...values: unknown[]) => ipcRenderer.invoke(name, ...values)) as Requests[Name]
}

function requests<Name extends keyof Requests>(names: Record<Name, true>): Pick<Requests, Name> {
  return Object.fromEntries(Object.keys(names).map((name) => [name, request(name as Name)])) as Pick<Requests, Name>
}

const bridge: Bridge = {
  ...requests({ ...PARTY_REQUESTS, ...CHALLENGE_REQUESTS, ...PHONE_REQUESTS, ...CLIP_REQUESTS }),
  boot: request('boot'),
  startAnnouncing: request('startAnnouncing'),
  readLibrary: request('readLibrary'),
  saveSettings: request('saveSettings'),
  showRulesFolder: request('showRulesFolder'),
  readRuleText: request('readRuleText'),
  keepRuleFile: request('keepRuleFile'),
  createRuleFile: request('createRuleFile'),
  saveRuleFile: request('saveRuleFile'),
  renameRuleFile: request('renameRuleFile'),
  trashRuleFile: request('trashRuleFile'),
  showRuleFile: request('showRuleFile'),
  importRuleFile: request('importRuleFile'),
  exportRuleFile: request('exportRuleFile'),
  readDraft: request('readDraft'),
  saveDraft: request('saveDraft'),
  setPlaying: request('setPlaying'),
  toggleFullScreen: request('toggleFullScreen'),
  quit: request('quit'),
  saveMatch: request('saveMatch'),
  keepMatch: request('keepMatch'),
  starGame: request('starGame'),
  nameGame: request('nameGame'),
  readReplay: request('readReplay'),
  readBestReplay: request('readBestReplay'),
  listReplays: request('listReplays'),
  readTable: request('readTable'),
  readRecords: request('readRecords'),
  readStatistics: request('readStatistics'),
  exportReplay: request('exportReplay'),
  exportGames: request('exportGames'),
  // Only a file that the player really dropped has a path, and the page never sees it.
  openDropped: (file) => ipcRenderer.invoke('openDropped', webUtils.getPathForFile(file)),
  on(name, listener) {
    ipcRenderer.on(name, (_event, payload) => listener(payload))
  },
}

contextBridge.exposeInMainWorld('viboras', bridge)
