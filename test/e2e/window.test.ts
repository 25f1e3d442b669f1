import { expect, it } from 'vitest'
import type { Game } from './harness'
import { launchForTest } from './harness/for-test'

const placeOf = (game: Game) =>
  game.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    return { at: window.getPosition(), size: window.getContentSize(), fullScreen: window.isFullScreen() }
  })

it('comes back from a lost monitor, then remembers its size, place and full screen', async () => {
  const onLostMonitor = { x: 4000, y: 100, width: 1200, height: 700, maximized: false, fullScreen: false }
  const game = await launchForTest({
    files: { 'window.json': JSON.stringify({ format: 'viboras-window', version: 1, ...onLostMonitor }) },
  })
  const rescued = await placeOf(game)
  expect(rescued.size).toEqual([1200, 700])
  expect(rescued.at[0]).toBeLessThan(1920 - 1200)

  await game.display.xdotool('getactivewindow', 'windowsize', '1000', '600', 'windowmove', '100', '120')
  await expect.poll(() => placeOf(game)).toMatchObject({ at: [100, 120], size: [1000, 600] })
  await expect.poll(() => JSON.parse(game.read('window.json'))).toMatchObject({ x: 100, width: 1000 })
  const moved = await placeOf(game)
  await game.page.evaluate(() => viboras.toggleFullScreen())
  await expect.poll(() => placeOf(game)).toMatchObject({ size: [1920, 1080] })

  await game.restart()
  await expect.poll(() => placeOf(game)).toMatchObject({ size: [1920, 1080], fullScreen: true })
  await game.page.evaluate(() => viboras.toggleFullScreen())
  await expect.poll(() => placeOf(game)).toEqual(moved)
})

it('names the full-screen key of a Mac, leaves its Cmd shortcuts to the menu, and refuses its Caps Lock', async () => {
  const game = await launchForTest()
  await game.page.getByText('F11 full screen').waitFor()
  await game.page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }))
  await game.page.reload()
  await game.page.getByText('⌃⌘F full screen').waitFor()

  const taken = await game.page.evaluateHandle(() => {
    const taken: boolean[] = []
    addEventListener('keydown', (event) => event.code === 'KeyW' && taken.push(event.defaultPrevented))
    return taken
  })
  await game.keys.press('KeyW', 'MetaLeft+KeyW')
  await expect.poll(() => taken.jsonValue()).toEqual([true, false])

  await game.page.getByRole('button', { name: 'Settings' }).click()
  await game.page.getByRole('button', { name: 'Yellow · Up' }).focus()
  await game.keys.press('Enter', 'MetaLeft+KeyM', 'CapsLock')
  await game.page.getByText('Caps Lock misses every other press').waitFor()
  await game.keys.press('KeyT')
  await game.page.getByRole('button', { name: 'Yellow · Up: T' }).waitFor()
})
