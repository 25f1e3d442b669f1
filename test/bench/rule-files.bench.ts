// The longest that many or heavy rule files hold up the main process and the page. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises'
import { range } from '../../src/core/collections'
import { launch, type Game } from '../e2e/harness'
import { deskOf } from '../e2e/workshop-desk'

const TARGET_MS = 100

const CELLS = `[[food]]\nat = [${range(0, 45).flatMap((x) => range(0, 9).map((y) => `[${x},${y}]`))}]\n`.repeat(64)
const CROWDED =
  'arena = { width = 128, height = 63 }\nfood = [{ keep = "seconds ? 500 : 0", lasts_ms = 1, apart = 50 }]\n'
const FOLDERS: Record<string, [count: number, text: string]> = {
  '1 small file': [1, '[[food]]\nkeep = 3\n'],
  '500 small files': [500, '[[food]]\nkeep = 3\n'],
  '20 files of cells': [20, CELLS],
  '1 crowded file': [1, CROWDED],
}

/** In either process. A timer that is late shows how long its thread was busy. */
function startWatching() {
  const watched = Object.assign(globalThis, { longestMs: 0 })
  let last = performance.now()
  setInterval(() => {
    watched.longestMs = Math.max(watched.longestMs, performance.now() - last)
    last = performance.now()
  }, 4)
}

function takeLongest(): number {
  const { longestMs } = globalThis
  globalThis.longestMs = 0
  return Math.round(longestMs)
}

async function stalls(game: Game, act: () => Promise<unknown>) {
  const take = () => Promise.all([game.app.evaluate(takeLongest), game.page.evaluate(takeLongest)])
  await take()
  await act()
  await sleep(2000)
  const longest = await take()
  if (Math.max(...longest) > TARGET_MS) process.exitCode = 1
  return longest.join(' / ')
}

const row = (...cells: string[]) => console.log(cells.map((cell) => cell.padEnd(20)).join(''))
row('main / page, ms', 'files arrive', 'one changes', 'Open', 'Live')
for (const [name, [count, text]] of Object.entries(FOLDERS)) {
  const game = await launch({ settings: { lobby: { modeId: 'player/1.toml' } } })
  try {
    const { click } = deskOf(game)
    const named = async (title: string) => {
      game.write('rules/1.toml', `name = "${title}"\n${text}`)
      await game.page.waitForSelector(`.mode-name:has-text("${title}")`, { timeout: 120_000 })
    }
    await game.keys.press('Enter')
    await game.page.waitForSelector('.mode-name')
    await Promise.all([game.app.evaluate(startWatching), game.page.evaluate(startWatching)])
    const arrive = await stalls(game, () => {
      for (const number of range(2, count)) game.write(`rules/${number}.toml`, text)
      return named('First')
    })
    const change = await stalls(game, () => named('Second'))
    await click('Edit')
    await game.page.waitForSelector('.preview canvas')
    const live = await stalls(game, () => game.page.locator('.preview-controls button').last().dispatchEvent('click'))
    await game.page.locator('.preview-controls button').first().dispatchEvent('click')
    const open = await stalls(game, async () => {
      await game.keys.press('ControlLeft+KeyO')
      await game.page.waitForSelector('.picker', { timeout: 120_000 })
    })
    row(name, arrive, change, open, live)
  } finally {
    await game.close()
  }
}
