// Typing in the workshop while its preview runs. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises'
import { range } from '../../src/core/collections'
import { MAX_FILE_BYTES } from '../../src/core/rules/limits'
import { launch, type Game } from '../e2e/harness'
import { deskOf } from '../e2e/workshop-desk'

const KEY_PRESSES = 120
const EDITS = 12
const TARGETS = { keyMs: 50, restartMs: 500 }

const HEAD = '[snakes]\nlength = 3\n# typed here: \n\n[round]\nwin_size = 30\n\n'
const SMALL = `${HEAD}[[food]]\nkeep = 3\n`
/** Leaves room for what the benchmark types. */
const filled = (text: string, line: string) =>
  text + line.repeat(Math.floor((MAX_FILE_BYTES - 1024 - text.length) / line.length))
const formula = (last: number) => `"${'seconds + '.repeat(199)}${last}"`
const FORMULAS = range(1, 64).map((food) => `[[food]]\nwhen = ${formula(food)}\nvalue = ${formula(-food)}\n`)
const CELLS = `at = [${range(0, 45).flatMap((x) => range(0, 9).map((y) => `[${x},${y}]`))}]`

const FILES = {
  'a small mode': SMALL,
  '256 KiB of notes': filled(SMALL, '# A line of notes, of the length that people write them.\n'),
  '256 KiB of formulas': filled(HEAD + FORMULAS.join(''), '#\n'),
  '256 KiB of cells': filled(HEAD + `[[food]]\n${CELLS}\n`.repeat(64), `#${' -'.repeat(30)}\n`),
}

/** In the page. Times each key until the frame that shows it is drawn, and each new preview from the latest key. */
function startWatching() {
  const times = Object.assign(window, { keyMs: [] as number[], restartMs: [] as number[] })
  const afterFrame = (act: () => void) =>
    requestAnimationFrame(() => void scheduler.postTask(act, { priority: 'user-blocking' }))
  let lastKey = 0
  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      lastKey = timeStamp
      afterFrame(() => times.keyMs.push(performance.now() - timeStamp))
    },
    { capture: true },
  )
  new MutationObserver(() => afterFrame(() => times.restartMs.push(performance.now() - lastKey))).observe(
    document.querySelector('.preview')!,
    { attributeFilter: ['data-take'] },
  )
}

const taken = (game: Game, name: string) => game.page.evaluate((list): number[] => window[list].splice(0), name)

function summary(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  const [median, high] = [0.5, 0.95].map((share) => sorted[Math.ceil(sorted.length * share) - 1])
  return { high, words: `${median.toFixed(0)} / ${high.toFixed(0)} ms` }
}

/** In bursts, with the pauses between words in which a check starts and the preview restarts. */
async function typing(game: Game) {
  await taken(game, 'keyMs')
  for (let typed = 0; typed < KEY_PRESSES; typed += 6) {
    await game.keys.burst(['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyS', 'Space'], 83)
    await sleep(150 + 2 * typed)
  }
  return summary(await taken(game, 'keyMs'))
}

async function restarts(game: Game) {
  await sleep(3000)
  await taken(game, 'restartMs')
  for (const count of range(1, EDITS)) {
    await game.keys.press('KeyA')
    await game.page.waitForFunction((least) => window['restartMs'].length >= least, count, { polling: 100 })
  }
  return summary(await taken(game, 'restartMs'))
}

const row = (...cells: string[]) => console.log(cells.map((cell) => cell.padEnd(24)).join(''))
row('median / 95th pct', 'key, preview paused', 'key, preview running', 'edit to restart')
for (const [name, text] of Object.entries(FILES)) {
  const game = await launch({ files: { 'rules/a.toml': text }, settings: { lobby: { modeId: 'player/a.toml' } } })
  try {
    const { click, typeAfter } = deskOf(game)
    await game.keys.press('Enter')
    await click('Edit')
    await game.page.waitForSelector('.preview canvas')
    await game.page.evaluate(startWatching)
    await click('Pause')
    await typeAfter('typed here', 'a')
    const paused = await typing(game)
    await click('Resume')
    await typeAfter('typed here', 'a')
    const [running, restart] = [await typing(game), await restarts(game)]
    const met = running.high <= TARGETS.keyMs && restart.high <= TARGETS.restartMs
    row(name, paused.words, running.words, restart.words, met ? 'met' : 'MISSED')
    if (!met) process.exitCode = 1
  } finally {
    await game.close()
  }
}
