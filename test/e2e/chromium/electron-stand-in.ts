import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

type Responder = (request: { url: string }, respond: (response: Electron.ProtocolResponse) => void) => void

/** What the main process's code has handed to Electron. */
export const registered = {
  requests: new Map<string, (event: object, ...values: unknown[]) => unknown>(),
  files: undefined as Responder | undefined,
}

const profile = mkdtempSync(join(tmpdir(), 'viboras-'))

export const app = {
  getPath: () => profile,
  getAppPath: () => resolve(import.meta.dirname, '../../..'),
  getPreferredSystemLanguages: () => ['en-US'],
}
export const ipcMain = { on() {}, handle: (name: string, run: () => unknown) => registered.requests.set(name, run) }
export const protocol = { registerBufferProtocol: (_: string, responder: Responder) => (registered.files = responder) }
export const powerSaveBlocker = { start: () => 1, stop() {} }
