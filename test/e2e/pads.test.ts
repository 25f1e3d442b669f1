import { expect, it } from 'vitest'
import { gears, lobbyWith, occupants, sizes, U_TURNS } from './couch'
import type { Game } from './harness'

const BUTTON = { a: 0, b: 1, leftShoulder: 4, rightShoulder: 5, start: 9, up: 12, down: 13, left: 14, right: 15 }

/** No test machine has pads, so these stand in at the browser's Gamepad API; all after it is the real app. */
async function installPads({ page }: Game) {
  await page.evaluate(() => {
    const slots = [null, null, null, null]
    const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }))
    let polls = 0
    navigator.getGamepads = () => (polls++, slots)
    const polled = async () => {
      for (const before = polls; polls === before;) await new Promise((resolve) => setTimeout(resolve, 2))
    }
    window.rumbles = []
    window.pads = {
      plug(index, id) {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
        const vibrationActuator = { playEffect: async () => window.rumbles.push(id) }
        announce('gamepadconnected', (slots[index] = { index, id, buttons, axes: [0, 0], vibrationActuator }))
      },
      unplug: (index) => announce('gamepaddisconnected', slots.splice(index, 1, null)[0]),
      async tap(index, ...buttons) {
        for (const button of buttons) {
          for (const pressed of [true, false]) {
            slots[index].buttons[button].pressed = pressed
            await polled()
          }
        }
      },
      async lean(index, ...leans) {
        for (const axes of leans) {
          slots[index].axes = axes
          await polled()
        }
      },
    }
  })
  return (action: string, ...args: unknown[]) =>
    page.evaluate(([name, rest]) => window.pads[name](...rest), [action, args] as const)
}

it('mixes pads with the keyboard: joining, menus, steering, gears, rumble and unplugging', async () => {
  const game = await lobbyWith(U_TURNS)
  const pads = await installPads(game)
  await game.keys.press('KeyG')
  await pads('plug', 0, 'red')
  await pads('plug', 1, 'blue')
  await pads('tap', 0, BUTTON.a)
  await pads('tap', 1, BUTTON.start)
  expect(await occupants(game)).toEqual(['player', 'player', 'player', 'player'])
  await game.page.locator('[data-seat="4"] [aria-label="Pad 2"]').waitFor()

  await pads('tap', 1, BUTTON.b)
  await game.screen('title')
  await pads('tap', 0, BUTTON.down, BUTTON.up, BUTTON.a)
  await game.screen('lobby')
  await pads('tap', 0, BUTTON.a)
  await game.phase('play')
  await Promise.all([
    pads('tap', 0, BUTTON.up, BUTTON.left),
    pads('lean', 1, [0.2, 0.4], [0.1, -0.9], [-0.9, -0.2], [0, 0]),
    game.keys.burst(['ArrowUp', 'ArrowLeft'], 5),
  ])
  await expect.poll(() => sizes(game)).toEqual([4, 4, 3, 4])
  expect((await game.page.evaluate(() => window.rumbles)).sort()).toEqual(['blue', 'red'])

  await pads('tap', 0, BUTTON.rightShoulder)
  await pads('tap', 1, BUTTON.leftShoulder)
  await expect.poll(() => gears(game)).toEqual(['Normal', 'Turbo', 'Normal', 'Slow'])

  await pads('unplug', 0)
  await pads('unplug', 1)
  await game.phase('paused')
  await game.page.getByText('Plug the pad of Cyan back in.').waitFor()
  await pads('plug', 0, 'blue')
  await expect.poll(() => game.page.locator('.pause p').allTextContents()).toEqual(['Plug the pad of Green back in.'])
  await pads('tap', 0, BUTTON.start)
  await game.phase('play')
  await pads('tap', 0, BUTTON.leftShoulder)
  await expect.poll(() => gears(game)).toEqual(['Normal', 'Turbo', 'Normal', 'Stop'])

  // A continued match has no lobby, so a new pad finds its seat in the pause.
  await pads('plug', 1, 'red')
  await pads('plug', 2, 'green')
  await pads('tap', 0, BUTTON.start, BUTTON.down, BUTTON.down, BUTTON.a)
  await game.page.waitForSelector('button:focus:text-is("Continue")')
  await pads('tap', 0, BUTTON.a)
  await game.phase('paused')
  await pads('tap', 2, BUTTON.a, BUTTON.start)
  await game.phase('play')
  await pads('tap', 2, BUTTON.leftShoulder)
  await expect.poll(() => gears(game)).toEqual(['Normal', 'Turbo', 'Slow', 'Stop'])
  expect(game.errors).toEqual([])
})
