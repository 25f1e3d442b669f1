import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from 'playwright-core'
import { vi } from 'vitest'
import type { Settings } from '../../../src/core/stored/settings'
import { openGateway } from '../../../src/main/desktop/gateway'
import { handlersFor } from '../../../src/main/desktop/handlers'
import { PAGE_ORIGIN, servePage } from '../../../src/main/desktop/page'
import { startServices } from '../../../src/main/desktop/services'
import { registered } from './electron-stand-in'

vi.mock('electron', () => import('./electron-stand-in'))
// The worker's file exists only in a build, so its job is done on this thread.
vi.mock('../../../src/main/rule-reader', async () => {
  const { readModeEntry } = await import('../../../src/main/rule-files')
  return { readInWorker: async (...job: Parameters<typeof readModeEntry>) => JSON.stringify(readModeEntry(...job)) }
})

/** In the page, in place of the preload. */
function installBridge(names: string[]) {
  const requests = names.map((name) => [name, (...values: unknown[]) => window.askMain(name, values)])
  window.viboras = {
    ...Object.fromEntries(requests),
    on: (name, listener) => addEventListener(`main:${name}`, ({ detail }: CustomEvent) => listener(detail)),
  }
}

/** The built page on the loopback address, with the main process's own code behind it, for one page at a time. */
export async function serveGame(seed: number) {
  let current: Page
  const services = startServices('127.0.0.1')
  const webContents = {
    mainFrame: { origin: PAGE_ORIGIN },
    isDestroyed: () => current.isClosed(),
    send(name: string, payload: unknown) {
      const tell = ([type, detail]) => dispatchEvent(new CustomEvent(`main:${type}`, { detail }))
      // The page may close before it hears.
      current.evaluate(tell, [name, payload]).catch(() => {})
    },
  }
  openGateway(webContents, handlersFor({ webContents, once() {} }, services, seed))
  servePage()
  const server = createServer(({ url }, response) =>
    // Electron asks for no icon.
    url === '/favicon.ico'
      ? response.end()
      : registered.files!({ url: PAGE_ORIGIN + url }, ({ statusCode = 200, headers, data }) =>
          response.writeHead(statusCode, headers).end(data),
        ),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')

  return {
    archive: services.archive,
    async open(page: Page, settings: Settings) {
      current = page
      services.announcer.hold()
      await services.settings.save(settings)
      await page.exposeFunction('askMain', (name: string, values: unknown[]) =>
        registered.requests.get(name)!({ senderFrame: webContents.mainFrame }, ...values),
      )
      await page.addInitScript(installBridge, [...registered.requests.keys()])
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`)
    },
    async close() {
      server.close()
      await services.profile.flush()
      rmSync(services.profile.folder, { recursive: true, force: true })
    },
  }
}
