import { SEATS } from '../../core/seats'
import { settings } from '../services/settings'
import type { Controller } from './controller'
import { keyLabel } from './key-labels'
import { seating } from './seating'

const KEY_SETS = SEATS.map((seat): Controller => ({
  standsAlone: false,
  isConnected: true,
  labelOf(role) {
    const code = settings.value.keys[seat - 1][role]
    return code && keyLabel(code)
  },
}))

/** A seat's own keys, which steer it whoever holds it. */
export function keysOf(seat: number): Controller {
  return KEY_SETS[seat - 1]
}

export function controllerAt(seat: number): Controller {
  return seating.holderOf(seat) ?? keysOf(seat)
}
