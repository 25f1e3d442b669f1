import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { BONES, RING } from '../../src/core/arena/grid'
import { setupFrom } from '../renderer/setup-from'
import { pagesRunning } from './chromium/for-tests'

const open = pagesRunning('arena-page.ts')
const bundled = (name: string) => readFileSync(`rules/${name}.toml`, 'utf8').replace(/^max_players.*/m, '')

/** Everything that changes the floor, soon and often: jumps, a label that counts, wrecks, rings, and paint among them. */
const UPHEAVAL = `
  arena = { width = 24, height = 14, look = "disco", edges = "wrap" }
  snakes = { length = 6, delay_ms = 60, lives = 2 }
  round = { close_in_s = 3, remains = "wall" }
  zone = [
    { name = "spot", label = "Now {seconds}", center = [5, 3], jump_s = 1 },
    { name = "ink", owned = true },
  ]
  on = [
    { event = "move", place = "ink", where = "here", for_ms = 700 },
    { event = "eat", say = "Yum" },
    { event = "every", every_ms = 1000, if = "me.seat == 2", crash = true },
  ]`

/** Where the floor itself is painted again in part, Chromium rounds its blends a little differently. */
const ROUNDING = 3

/** In the page. Plays on, and every few frames counts the pixels that a painting from nothing changes. */
function playAndCompare([frames, slack]: number[]) {
  const pixels = () => {
    const canvas = [...document.querySelectorAll('canvas')].at(-1)!
    return new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.buffer)
  }
  function unlike(a: Uint32Array, b: Uint32Array) {
    let count = 0
    for (let at = 0; at < a.length; at++)
      if (
        a[at] !== b[at] &&
        [0, 8, 16].some((bit) => Math.abs(((a[at] >> bit) & 255) - ((b[at] >> bit) & 255)) > slack)
      )
        count++
    return count
  }
  const [moved, stale]: number[][] = [[], []]
  let whole = pixels()
  for (let played = 0; played < frames; played += 20) {
    staged.play(20, 20)
    const patched = pixels()
    moved.push(unlike(whole, patched))
    // As after a crash of the GPU process.
    document.body.dispatchEvent(new Event('contextrestored'))
    whole = pixels()
    stale.push(unlike(whole, patched))
  }
  return { moved, stale }
}

/** `slack` is in levels out of 255. */
async function expectNoTrace(rules: string, width: number, frames: number, slack = 0) {
  const page = await open({ viewport: { width, height: 0.6 * width } })
  await page.evaluate((setup) => stageRound(setup), setupFrom(rules))
  const { moved, stale } = await page.evaluate(playAndCompare, [frames, slack])
  expect(Math.min(...moved)).toBeGreaterThan(1000)
  expect(stale).toEqual(moved.map(() => 0))
  return page
}

it.each([
  ['paint', 560, 160],
  ['hide-and-seek', 1150, 160],
  ['bombs', 560, 280],
  ['dragon', 560, 240],
])('patches a frame of %s into just what it would paint afresh', async (name, width, frames) => {
  await expectNoTrace(bundled(name), width, frames)
})

it('does so while zones jump, snakes turn to walls and rings close', async () => {
  const page = await expectNoTrace(UPHEAVAL, 840, 320, ROUNDING)
  expect(await page.evaluate(() => [...staged.round.board.terrain])).toEqual(expect.arrayContaining([BONES, RING]))
})

it('does so in the fine pixels of a large television', async () => {
  await expectNoTrace(UPHEAVAL.replace('height = 14', 'height = 8'), 2700, 80, ROUNDING)
})

it('paints a small part of the board in a frame, even as a zone jumps', async () => {
  const page = await open()
  const rules = 'zone = [{ name = "spot", center = [4, 4], jump_s = 1 }]\nsnakes.grace_ms = "forever"'
  await page.evaluate((setup) => stageRound(setup), setupFrom(rules))
  const shares = await page.evaluate(() => {
    const canvas = [...document.querySelectorAll('canvas')].at(-1)!
    const ctx = canvas.getContext('2d')!
    return Array.from({ length: 70 }, () => {
      // What the frame leaves alone keeps this colour.
      ctx.putImageData(
        new ImageData(new Uint8ClampedArray(4 * canvas.width * canvas.height).fill(255), canvas.width),
        0,
        0,
      )
      staged.play(1, 1)
      const pixels = new Int32Array(ctx.getImageData(0, 0, canvas.width, canvas.height).data.buffer)
      return pixels.reduce((sum, pixel) => sum + Number(pixel !== -1), 0) / pixels.length
    })
  })
  expect(Math.min(...shares)).toBeGreaterThan(0)
  expect(Math.max(...shares)).toBeLessThan(0.5)
})
