import type { KeyRole } from '../../core/stored/settings'

export type PadControl = KeyRole | 'confirm' | 'back' | 'pause'

/** By index in the standard mapping. */
const BUTTONS: Record<number, PadControl> = {
  0: 'confirm',
  1: 'back',
  4: 'gearDown',
  5: 'gearUp',
  6: 'gearDown',
  7: 'gearUp',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
}

const DEAD_ZONE = 0.55
/** A direction that is held wins by this much, so that a stick near an edge or a diagonal does not chatter. */
const STICKINESS = 0.2

function stickOf([x = 0, y = 0]: readonly number[], before: ReadonlySet<PadControl>): PadControl | undefined {
  const leans: [PadControl, number][] = [
    ['up', -y],
    ['left', -x],
    ['down', y],
    ['right', x],
  ]
  const [[way, lean]] = leans
    .map(([each, amount]): [PadControl, number] => [each, amount + (before.has(each) ? STICKINESS : 0)])
    .sort((a, b) => b[1] - a[1])
  return lean > DEAD_ZONE ? way : undefined
}

/** The controls that are down, given those that were. */
export function controlsOf(pad: Pick<Gamepad, 'axes' | 'buttons'>, before: ReadonlySet<PadControl>): Set<PadControl> {
  const pressed = pad.buttons.flatMap((button, index) => (button.pressed && index in BUTTONS ? [BUTTONS[index]] : []))
  const stick = stickOf(pad.axes, before)
  return new Set(stick ? [...pressed, stick] : pressed)
}
