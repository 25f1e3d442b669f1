import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { setupFrom } from '../renderer/setup-from'
import { pagesRunning } from './chromium/for-tests'
import { pretendGraphicsCard } from './chromium/open-page'
import { difference, pictureOf, type Picture } from './chromium/picture'

const open = pagesRunning('arena-page.ts')
const SETUP = setupFrom(`
  [arena]
  width = 24
  height = 12
  edges = "wrap"
  [snakes]
  length = 6
  [[food]]
  kind = "reserved"
  [[food]]
  kind = "boost"
  lasts_ms = 9000`)
const viewport = { width: 640, height: 360 }

/** Reduced motion leaves out the effects that are drawn by chance. */
async function playedOn(page: Page) {
  await page.evaluate((setup) => stageRound(setup, { reducedMotion: true }), SETUP)
  await page.evaluate(() => staged.play(150, 2))
  return { renderer: await page.getAttribute('[data-renderer]', 'data-renderer'), picture: await pictureOf(page) }
}

it('prefers a canvas to software WebGL, draws the same on both, and outlives a lost context', async () => {
  const plain = await playedOn(await open({ viewport }))
  const page = await open({ viewport })
  await pretendGraphicsCard(page)
  const accelerated = await playedOn(page)
  expect([plain.renderer, accelerated.renderer]).toEqual(['canvas', 'webgl'])
  expect(difference(plain.picture, accelerated.picture)).toBeLessThan(0.004)

  const breaker = await page.evaluateHandle(async () => {
    const canvas = document.querySelectorAll('canvas')[1]
    const breaker = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!
    breaker.loseContext()
    await new Promise((lost) => canvas.addEventListener('webglcontextlost', lost))
    return breaker
  })
  await page.evaluate(() => staged.draw(0))
  expect(difference(accelerated.picture, await pictureOf(page))).toBeGreaterThan(0.02)
  await breaker.evaluate((each) => each.restoreContext())
  await expect.poll(async () => difference(accelerated.picture, await pictureOf(page))).toBe(0)

  expect(difference(accelerated.picture, (await playedOn(page)).picture)).toBe(0)
  expect(await page.locator('canvas').count()).toBe(2)
})

it('draws on a canvas if WebGL fails as it starts', async () => {
  const page = await open({ viewport })
  await pretendGraphicsCard(page)
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => {
      throw new Error('Out of memory')
    }
  })
  const { renderer, picture } = await playedOn(page)
  expect(renderer).toBe('canvas')
  expect(difference(picture, (await playedOn(await open({ viewport }))).picture)).toBe(0)
})

it('fits and centres itself after a resize, with a pixel for each of the screen', async () => {
  const page = await open({ viewport, deviceScaleFactor: 1.5 })
  await page.evaluate((setup) => stageRound(setup), SETUP)
  // With the frame, the board is 24.7 cells wide: 20 pixels each.
  await page.setViewportSize({ width: 494, height: 400 })
  const floor = page.locator('canvas').last()
  await expect.poll(() => floor.getAttribute('width')).toBe('720')
  const box = (await floor.boundingBox())!
  expect([box.width, box.height, box.y]).toEqual([480, 240, 80])
  expect(Math.abs(box.x - 7)).toBeLessThan(0.5)
  expect((await pictureOf(page)).light.filter((light) => light > 0.5).length).toBeGreaterThan(2000)
})

it('asks for no frames of its own, and leaves nothing behind', async () => {
  const page = await open({ viewport })
  const requests = await page.evaluate(async (setup) => {
    let requests = 0
    window.requestAnimationFrame = () => ++requests
    await stageRound(setup)
    staged.play(5)
    staged.view.destroy()
    return requests
  }, SETUP)
  expect(requests).toBe(0)
  expect(await page.locator('body > *').count()).toBe(0)
})

it('does not paint the board again for walls that rules place and take away', async () => {
  const page = await open({ viewport })
  const rule = '[[on]]\nevent = "clock"\nevery_ms = 100\nplace = "wall"\nwhere = "random"\nfor_ms = 150'
  await page.evaluate((setup) => stageRound(setup), setupFrom(rule))
  const paintings = await page.evaluateHandle(() => {
    staged.draw()
    // Each painting begins by sizing the backdrop.
    const seen = []
    new MutationObserver((changes) => seen.push(...changes)).observe(document.querySelector('canvas'), {
      attributeFilter: ['width'],
    })
    return seen
  })
  await page.evaluate(() => staged.play(30, 2))
  expect(await page.evaluate(() => staged.round.walls.size)).toBeGreaterThan(0)
  expect(await paintings.evaluate((seen) => seen.length)).toBe(0)
  await page.setViewportSize({ width: 500, height: 300 })
  await expect.poll(() => paintings.evaluate((seen) => seen.length)).toBeGreaterThan(0)
})

it('draws paint alike on both, a cell at a time, just as it would all at once', async () => {
  const setup = setupFrom(`
    arena = { width = 16, height = 9 }
    zone = [{ name = "ink", owned = true }]
    on = [{ event = "move", place = "ink", where = "here", radius = 1, for_ms = 900 }]`)
  const painted = async (isAccelerated: boolean) => {
    const page = await open({ viewport })
    if (isAccelerated) await pretendGraphicsCard(page)
    await page.evaluate((each) => stageRound(each, { reducedMotion: true }), setup)
    const backdrop = () => page.evaluate(() => document.querySelector('canvas').toDataURL())
    const before = await backdrop()
    await page.evaluate(() => [1, 2, 3, 4, 5, 6].forEach(() => staged.play(15, 1)))
    expect(await backdrop()).toBe(before)
    return { page, picture: await pictureOf(page) }
  }
  const [{ page, picture }, accelerated] = [await painted(false), await painted(true)]
  expect(difference(picture, accelerated.picture)).toBeLessThan(0.004)

  // Another theme paints everything afresh, and so does the way back.
  await page.evaluate(() =>
    ['contrast', 'night'].forEach((theme) => staged.view.configure({ ...staged.options, theme })),
  )
  expect(difference(picture, await pictureOf(page))).toBe(0)
  await page.evaluate(() => {
    staged.round.zones = staged.round.zones.map((zone) => ({ ...zone, cells: [], mask: zone.mask.map(() => 0) }))
    staged.draw(0)
  })
  expect(difference(picture, await pictureOf(page))).toBeGreaterThan(3 * 0.004)
})

it('draws things and lamplight alike on both, and nothing of what lies in the dark', async () => {
  const shown = async (things: string, isAccelerated = false) => {
    const page = await open({ viewport })
    if (isAccelerated) await pretendGraphicsCard(page)
    const setup = setupFrom(
      `arena.map = """\n${'................\n'.repeat(4)}..>.............\n${'................\n'.repeat(4)}"""
      snakes = { sight = 2, delay_ms = 5000 }\nfood = []\nthing = [${things}]`,
      1,
    )
    await page.evaluate((each) => stageRound(each, { reducedMotion: true }), setup)
    await page.evaluate(() => staged.play(70, 2))
    return pictureOf(page)
  }
  const boss = (keys: string) => `{ keep = 1, at = [[10, 3]], size = [3, 3], health = 9, ${keys} }`
  const [empty, lit] = [await shown(''), await shown(boss('look = "ogre", light = 3'))]
  expect(difference(empty, await shown(boss('look = "ogre"')))).toBe(0)
  expect(difference(empty, lit)).toBeGreaterThan(3 * 0.004)
  expect(difference(lit, await shown(boss('look = "ogre", light = 3'), true))).toBeLessThan(0.004)
  // Without a font for them, any two emoji would be the same empty box.
  const [dark, light] = [await shown(boss('look = "⬛", light = 3')), await shown(boss('look = "⬜", light = 3'))]
  expect(difference(dark, light)).toBeGreaterThan(3 * 0.004)
})

it('draws fewer pixels on WebGL while frames are late, with its text and floor as sharp as before', async () => {
  const page = await open({ viewport })
  await pretendGraphicsCard(page)
  const setup = setupFrom(`
    arena = { width = 24, height = 12 }
    zone = [{ name = "spot", label = "Picnic", center = [8, 4] }]
    food = [{ keep = 3, value = 8 }]
    on = [{ event = "start", say = "Here we go" }]`)
  await page.evaluate((each) => stageRound(each, { reducedMotion: true }), setup)
  await page.evaluate(() => staged.play(10, 2))
  const widthAfter = (frameMs: number, seconds: number) =>
    page.evaluate(
      ([length, forMs]) => {
        for (let ms = 0; ms < forMs; ms += length) staged.view.pace(length)
        staged.draw(0)
        return document.querySelector('[data-renderer] > div > canvas:last-of-type').width
      },
      [frameMs, seconds * 1000],
    )
  const [full, sharp] = [await widthAfter(10, 2), await pictureOf(page)]
  expect(await widthAfter(40, 1)).toBe(Math.ceil(full / 2))
  const lowered = await pictureOf(page)
  expect(difference(sharp, lowered)).toBeLessThan(0.004)

  // Four balloons and three numbered foods.
  const boxes = await page.$$eval('[data-renderer] > div > div > canvas', (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  )
  expect(boxes).toHaveLength(7)
  /** Blur spreads each step of light over more pixels, which lessens the sum of the steps' squares. */
  const sharpness = ({ light, width }: Picture, box: DOMRect) =>
    light.reduce((sum, each, at) => {
      const [x, y] = [((at % width) - box.x) / box.width, (at / width - box.y) / box.height]
      return Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.25 ? sum + (each - light[at + 1]) ** 2 : sum
    }, 0)
  for (const box of boxes) expect(sharpness(lowered, box) / sharpness(sharp, box)).toBeGreaterThan(0.8)

  expect(await widthAfter(10, 6)).toBe(full)
  expect(difference(sharp, await pictureOf(page))).toBe(0)
  expect(await page.locator('canvas').count()).toBe(2)
})
