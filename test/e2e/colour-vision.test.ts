import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { SEATS } from '../../src/core/seats'
import { THEMES } from '../../src/core/stored/settings'
import { FRAME_CELLS } from '../../src/renderer/art/room'
import { SEAT_LOOKS } from '../../src/renderer/art/seat-looks'
import { setupFrom } from '../renderer/setup-from'
import { pagesRunning } from './chromium/for-tests'
import { pictureOf, type Picture } from './chromium/picture'

const open = pagesRunning('arena-page.ts')
const VISIONS = ['achromatopsia', 'protanopia', 'deuteranopia', 'tritanopia'] as const
/** About the size of a cell in a window of 1280×720. */
const CELL = 26
/** What WCAG asks of graphics. */
const LEAST_CONTRAST = 3

const rows = [...SEATS.flatMap(() => ['............', '.....>......']), '............']
const SETUP = setupFrom(`food = []\n[snakes]\nlength = 5\n[arena]\nmap = """\n${rows.join('\n')}\n"""`)
const viewport = { width: Math.ceil((12 + 2 * FRAME_CELLS) * CELL), height: 11 * CELL }
const [LEFT, TOP] = [(viewport.width - 12 * CELL) / 2, CELL]

/** Where each seat's row bears a mark, and the mark's radius, in cells. */
const MARKS = {
  body: { x: 4.5, y: 0.5, radius: 0.225 },
  food: { x: 8.5, y: 0.5, radius: 0.28 },
  'numbered food': { x: 10.97, y: 0.03, radius: 0.23 },
}
const SAMPLES = Array.from({ length: 21 * 21 }, (_, at) => [(at % 21) / 10 - 1, Math.floor(at / 21) / 10 - 1]).filter(
  ([x, y]) => Math.hypot(x, y) <= 1.1,
)

/** For each seat, which samples its mark covers. */
function stencilsOn(page: Page) {
  return page.evaluate(
    ({ marks, samples }) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d')!
      return marks.map((mark) => samples.map(([x, y]) => pen.isPointInPath(new Path2D(mark), x, y)))
    },
    { marks: SEATS.map((seat) => SEAT_LOOKS[seat].mark), samples: SAMPLES },
  )
}

const lightAt = ({ width, light }: Picture, x: number, y: number) =>
  light[Math.floor(TOP + y * CELL) * width + Math.floor(LEFT + x * CELL)]
const contrastOf = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05)
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Reads a mark by its shape alone, as someone who sees no hue would. */
function read(picture: Picture, stencils: boolean[][], { x, y, radius }: typeof MARKS.body, row: number) {
  const lights = SAMPLES.map(([across, down]) => lightAt(picture, x + across * radius, row + y + down * radius))
  const fits = stencils.map((stencil, index) => {
    const [inside, outside] = [true, false].map((side) => median(lights.filter((_, at) => stencil[at] === side)))
    const misfit = lights.reduce((sum, light, at) => sum + Math.abs(light - (stencil[at] ? inside : outside)), 0)
    return { seat: SEATS[index], misfit, contrast: contrastOf(inside, outside) }
  })
  return fits.toSorted((a, b) => a.misfit - b.misfit)[0]
}

it.each(THEMES)('in the %s theme, every snake and every owner can be told without colour', async (theme) => {
  const page = await open({ viewport })
  await page.evaluate(({ setup, theme }) => stageRound(setup, { theme, reducedMotion: true }), { setup: SETUP, theme })
  await page.evaluate(() => {
    for (const { seat } of staged.round.seats) {
      for (const [x, value] of [
        [8, 1],
        [10, 5],
      ]) {
        const cell = (seat * 2 - 1) * 12 + x
        staged.round.foods.set(cell, { cell, kind: 'reserved', value, owner: seat, appearedAt: 0, expiresAt: Infinity })
      }
    }
    staged.draw(0)
  })
  const stencils = await stencilsOn(page)
  const session = await page.context().newCDPSession(page)

  for (const type of VISIONS) {
    await session.send('Emulation.setEmulatedVisionDeficiency', { type })
    const picture = await pictureOf(page)
    for (const seat of SEATS) {
      const row = seat * 2 - 1
      const [body, floor] = [lightAt(picture, 4, row + 0.6), lightAt(picture, 7, row + 0.5)]
      expect(contrastOf(body, floor), `seat ${seat} on the floor, ${type}`).toBeGreaterThan(LEAST_CONTRAST)
      for (const [name, place] of Object.entries(MARKS)) {
        const mark = read(picture, stencils, place, row)
        expect(mark.seat, `${name}, ${type}`).toBe(seat)
        expect(mark.contrast, `${name} of seat ${seat}, ${type}`).toBeGreaterThan(LEAST_CONTRAST)
      }
    }
  }
})
