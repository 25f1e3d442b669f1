import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { launch, type Game } from './harness'

let game: Game
let connections = 0
let address: string
const server = createServer((_request, response) => response.end('reached')).on('connection', () => connections++)

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  address = `http://127.0.0.1:${server.address().port}/`
  game = await launch()
})

afterAll(async () => {
  server.close()
  await game?.close()
})

describe('the page', () => {
  it('starts without an error, from a secure origin, with no way to Node', async () => {
    expect(game.errors).toEqual([])
    expect(await game.page.evaluate(() => [origin, isSecureContext, typeof require, typeof process])).toEqual([
      'viboras://app',
      true,
      'undefined',
      'undefined',
    ])
  })

  it('runs no inline script', async () => {
    const ran = await game.page.evaluate(() => {
      document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
      return 'ran' in window
    })
    expect(ran).toBe(false)
  })

  it('is refused permissions', async () => {
    expect(await game.page.evaluate(() => Notification.requestPermission())).toBe('denied')
  })

  it('is refused a request of the wrong shape', async () => {
    await expect(game.page.evaluate(() => viboras.setPlaying('yes'))).rejects.toThrow('expected boolean')
    await expect(game.page.evaluate(() => viboras.saveSettings({ muted: 3 }))).rejects.toThrow('muted')
  })

  it('stays open and loaded through Ctrl+W and Ctrl+R', async () => {
    await game.page.evaluate(() => addEventListener('keyup', (event) => (window.lastKey = event.code), true))
    await game.keys.press('ControlLeft+KeyW', 'ControlLeft+KeyR', 'F9')
    await expect.poll(() => game.page.evaluate(() => window.lastKey)).toBe('F9')
    expect(await game.app.evaluate(({ Menu }) => Menu.getApplicationMenu())).toBeNull()
  })

  it('knows when the window loses the focus', async () => {
    await game.display.takeFocusAway()
    await expect.poll(() => game.page.evaluate(() => document.hasFocus())).toBe(false)
    await game.display.giveFocusBack()
    await expect.poll(() => game.page.evaluate(() => document.hasFocus())).toBe(true)
  })
})

describe('the main process', () => {
  it('serves the page and nothing outside its folder', async () => {
    const statuses = await game.app.evaluate(({ net }) =>
      Promise.all(
        ['index.html', '../main/index.js', '..%2fmain%2findex.js'].map(
          async (path) => (await net.fetch(`viboras://app/${path}`)).status,
        ),
      ),
    )
    expect(statuses).toEqual([200, 404, 404])
  })

  it('answers no other window', async () => {
    const answer = await game.app.evaluate(async ({ app, BrowserWindow }) => {
      const preload = `${app.getAppPath()}/out/preload/index.cjs`
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('data:text/html,')
      const said = await other.webContents.executeJavaScript('viboras.readLibrary().catch(String)')
      other.destroy()
      return said
    })
    expect(answer).toContain("Only the game's own page")
  })

  it('lets nothing reach the network, open a window or leave the page', async () => {
    const attempt = game.app.evaluate(({ net }, url) => net.fetch(url).then(() => 'reached', String), address)
    expect(await attempt).toContain('ERR_BLOCKED_BY_CLIENT')
    expect(await game.page.evaluate((url) => fetch(url).then(() => 'reached', String), address)).toContain('Failed')
    expect(await game.page.evaluate((url) => window.open(url), address)).toBeNull()

    const wasStopped = await game.app.evaluate(({ BrowserWindow }, url) => {
      const page = BrowserWindow.getAllWindows()[0].webContents
      void page.executeJavaScript(`location.href = '${url}'`)
      return new Promise((resolve) => page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)))
    }, address)
    expect(wasStopped).toBe(true)
    expect(connections).toBe(0)
  })
})
