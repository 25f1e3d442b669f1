import type { Game } from './harness'

export const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  leftShoulder: 4,
  rightShoulder: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
}

/** No test machine has pads, so these stand in at the browser's Gamepad API; all after it is the real app. */
export async function installPads({ page }: Game) {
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
      plug(index, id, traits = {}) {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
        const vibrationActuator = { playEffect: async () => window.rumbles.push(id) }
        slots[index] = { index, id, mapping: 'standard', buttons, axes: [0, 0], vibrationActuator, ...traits }
        announce('gamepadconnected', slots[index])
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
