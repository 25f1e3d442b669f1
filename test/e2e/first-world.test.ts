import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { solutionBeside } from '../../src/core/challenge/solution-file'
import { parseReplay } from '../../src/core/replay/file'
import { DEFAULT_KEYS } from '../../src/core/stored/settings'
import { SETTLE_MS } from '../../src/renderer/play/steering'
import { bundledLevels, type Bundled } from '../challenges/levels'
import { keysOf } from '../challenges/solution-keys'
import type { Game } from './harness'
import { launchForTest } from './harness/for-test'
import { runResultReady } from './tour-challenges'

/** The keys are real. The frames come when the test says, so that a busy machine makes no key late. */
async function holdFrames({ page }: Game) {
  await page.evaluate(() => {
    const [waiting, TICK_MS] = [new Map<number, FrameRequestCallback>(), 1000 / 120]
    let [now, ids] = [0, 0]
    window.requestAnimationFrame = (callback) => (waiting.set(++ids, callback), ids)
    window.cancelAnimationFrame = (id) => void waiting.delete(id)
    window.keysHeard = 0
    addEventListener('keydown', () => window.keysHeard++)
    window.frame = (ticks: number) => {
      now += ticks * TICK_MS
      const due = [...waiting.values()]
      waiting.clear()
      for (const callback of due) callback(now)
    }
    window.passTicks = (ticks: number) => {
      for (let left = ticks; left > 0; left -= 11) window.frame(Math.min(11, left))
    }
  })
}

async function press({ page, keys }: Game, code: string) {
  const heard = await page.evaluate(() => window.keysHeard)
  await keys.burst([code], 0)
  await page.waitForFunction((before) => window.keysHeard > before, heard, { polling: 2 })
}

async function playSolution(game: Game, level: Bundled) {
  const replay = parseReplay(readFileSync(solutionBeside(level.path, 1), 'utf8')).replay!
  const commands = replay.rounds[0].commands[0].match(/[lrud]/g)!
  const pass = (ticks: number) => game.page.evaluate((count) => window.passTicks(count), ticks)
  await game.page.waitForSelector(`.coach b:has-text("${level.mode.rules.name}")`)
  await game.page.waitForSelector('.stage canvas')
  await pass(1)
  await press(game, 'Enter')
  await game.phase('play')
  // The first frame of play is two ticks long. Half a tick more keeps the rest clear of rounding.
  let [now, turnedAt] = [0, 0]
  const runTo = async (tick: number) => {
    if (now === 0 && tick > 0) {
      await game.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)).then(() => window.frame(2)))
      now = 1.5
    }
    await pass(tick - now)
    now = tick
  }
  for (const [index, { tick, key }] of keysOf(replay, 1).entries()) {
    await runTo(tick)
    const turns = 'lr'.includes(commands[index])
    if (!turns) await sleep(Math.max(0, turnedAt + SETTLE_MS - Date.now()))
    await press(game, DEFAULT_KEYS[0][key!])
    if (turns) turnedAt = Date.now()
  }
  await runTo(replay.rounds[0].ticks + 70)
  await runResultReady(game)
  return replay.rounds[0].ticks
}

it('wins the whole first world by keys alone, which opens the second and earns a hat', async () => {
  const game = await launchForTest()
  await game.page.waitForSelector('.to-challenges small')
  await game.keys.press('ArrowDown')
  await game.keys.press('ArrowRight', 'Enter')
  await game.page.waitForSelector('.stop:focus')
  await holdFrames(game)

  const [times, prizes]: [number[], string[]] = [[], []]
  for (const level of bundledLevels().filter(({ name }) => name.startsWith('1-'))) {
    await game.keys.press('Enter')
    times.push(await playSolution(game, level))
    expect(await game.page.textContent('.run-result h2'), level.name).toBe('Gold!')
    prizes.push((await game.page.locator('.run-result .prize').allTextContents()).join().trim())
  }
  expect(prizes).toEqual(['', '', 'Now open: The Farm', '', expect.stringContaining('A new hat'), '', ''])
  await expect.poll(() => JSON.parse(game.read('progress.json')).bests.map(({ ticks }) => ticks)).toEqual(times)

  await game.keys.press('Escape')
  await game.page.waitForSelector('.medal-tally:has-text("7 of 43 medals")')
  await game.keys.press('Escape')
  await game.screen('title')
  expect(await game.page.isVisible('.to-challenges small')).toBe(false)
  expect(game.errors).toEqual([])
})
