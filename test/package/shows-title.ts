// npm run test:title -- PROGRAM [ARGS]: starts an installed game on any system, and fails unless its title appears.
import { spawn } from 'node:child_process'
import { chromium } from 'playwright-core'
import { untilItWorks } from '../e2e/harness/until'

const [program, ...args] = process.argv.slice(2)
if (!program) throw new Error('Name the program to start.')
const game = spawn(program, ['--remote-debugging-port=0', ...args], { stdio: ['ignore', 'ignore', 'pipe'] })
let log = ''
game.stderr.on('data', (text) => (log += text))
game.once('close', (status, signal) => fail(`it ended with ${signal ?? `status ${status}`}`))
game.once('error', fail)
process.once('exit', () => game.kill())

function fail(reason: unknown): never {
  console.error(`${log}${program} did not show its title: ${reason}`)
  process.exit(1)
}

await untilItWorks(async () => {
  const address = /DevTools listening on (\S+)/.exec(log)?.[1]
  if (!address) throw new Error('It opened no debugging port.')
  // Playwright would wait for ever on a window that is still being made.
  const browser = await chromium.connectOverCDP(address, { timeout: 5000 })
  const [page] = browser.contexts()[0].pages()
  await page.waitForSelector('main[data-screen="title"] [data-renderer] canvas')
}).catch(fail)
console.log(`${program} shows its title.`)
process.exit()
