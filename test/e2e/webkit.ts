import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'
import { Display, spawnTied } from './harness/display'
import { untilItWorks } from './harness/until'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/**
 * WebKitGTK, the nearest thing here to an iPhone's browser, for the length of a test. It has a display of its own, so
 * that the game keeps the focus, and asks the proxy on this port for everything.
 */
export async function openWebKit(proxyPort: number) {
  const [display, port] = [await Display.open('800x900'), await freePort()]
  const env = { ...display.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' }
  const driver = spawnTied(['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' })
  onTestFinished(() => {
    driver.kill()
    display.close()
  })

  async function ask(path: string, body?: object) {
    const asking = body && { method: 'POST', body: JSON.stringify(body) }
    const response = await fetch(`http://127.0.0.1:${port}${path}`, asking)
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }
  await untilItWorks(() => ask('/status'))
  const proxy = { proxyType: 'manual', httpProxy: `127.0.0.1:${proxyPort}` }
  const { sessionId } = await ask('/session', {
    capabilities: { alwaysMatch: { proxy, timeouts: { implicit: 30_000 } } },
  })
  const command = (path: string, body?: object) => ask(`/session/${sessionId}${path}`, body)
  const find = (value: string) => command('/element', { using: 'css selector', value })

  return {
    command,
    find,
    evaluate: (expression: string) => command('/execute/sync', { script: `return ${expression}`, args: [] }),
    /** Presses at the first place, in pixels from the element's middle, and lifts at the last. Its driver has no touch. */
    async stroke(selector: string, ...places: number[][]) {
      const origin = await find(selector)
      const [first, ...rest] = places.map(([x, y]) => ({ type: 'pointerMove', origin, x, y }))
      const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }]
      await command('/actions', { actions: [{ type: 'pointer', id: 'thumb', actions }] })
    },
  }
}
