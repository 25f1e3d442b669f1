import type { KeyRole, SeatKeys } from '../stored/settings'

export interface Binding {
  seat: number
  role: KeyRole
}

const DIRECTION_ROLES = ['up', 'left', 'down', 'right'] as const
export const GEAR_ROLES = ['gearUp', 'gearDown'] as const
export const KEY_ROLES = [...DIRECTION_ROLES, ...GEAR_ROLES]

/** These work the menus and the window. */
const RESERVED = /^(Enter|NumpadEnter|Escape|F11|F12|Meta(Left|Right)|Unidentified|)$/

export type Rebinding =
  | { result: 'bound'; keys: SeatKeys[] }
  | { result: 'swapped'; keys: SeatKeys[]; other: Binding }
  | { result: 'needed'; other: Binding }
  | { result: 'reserved' }

export function bindingOf(keys: readonly SeatKeys[], code: string): Binding | undefined {
  for (const [index, seatKeys] of keys.entries()) {
    const role = KEY_ROLES.find((each) => seatKeys[each] === code)
    if (role) return { seat: index + 1, role }
  }
  return undefined
}

/** A key that is in use changes places with the old one, unless that would leave a direction with no key. */
export function rebind(keys: readonly SeatKeys[], { seat, role }: Binding, code: string): Rebinding {
  if (RESERVED.test(code)) return { result: 'reserved' }
  const old = keys[seat - 1][role]
  const other = old === code ? undefined : bindingOf(keys, code)
  if (other && !old && DIRECTION_ROLES.some((each) => each === other.role)) return { result: 'needed', other }

  const changed = keys.map((seatKeys, index) => ({
    ...seatKeys,
    ...(other?.seat === index + 1 && { [other.role]: old }),
    ...(seat === index + 1 && { [role]: code }),
  }))
  return other ? { result: 'swapped', keys: changed, other } : { result: 'bound', keys: changed }
}
