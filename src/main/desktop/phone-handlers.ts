import type { BrowserWindow } from 'electron'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { IDLE_KINDS, NAMING_KINDS } from '../../core/lobby/phone-link'
import { playerSchema } from '../../core/replay/schema'
import { MAX_SEATS } from '../../core/seats'
import type { PhoneRequests } from '../../preload/contract'
import { privateAddresses } from '../phones/addresses'
import type { PhoneRoom } from '../phones/room'
import type { Handlers } from './gateway'
import type { Services } from './services'

const seat = z.int().min(0).max(MAX_SEATS)
const view = z.object({
  seat,
  wears: playerSchema.pick({ seat: true, color: true, pattern: true }).optional(),
  name: z.string().optional(),
  button: z.enum(['pause', 'proceed']).optional(),
  goal: z.string().optional(),
  tap: z.object({ does: z.string(), isIdle: z.boolean() }).optional(),
  news: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('next'), seat }),
      z.object({ kind: z.enum([...IDLE_KINDS, ...NAMING_KINDS]) }),
      z.object({ kind: z.enum(['choose', 'who', 'vote']), options: z.array(z.string()) }),
    ])
    .optional(),
})

export function phoneHandlers(window: BrowserWindow, services: Services): Pick<Handlers, keyof PhoneRequests> {
  const { announcer, phonesAddress } = services
  let room: PhoneRoom | undefined
  window.once('closed', () => void room?.close())

  // Not even the server's code is loaded until the host asks.
  async function open(address: string | null): Promise<void> {
    const { PhoneRoom } = await import('../phones/room')
    room ??= new PhoneRoom({
      // electron.vite.config.ts builds it there.
      pageFolder: join(import.meta.dirname, 'phone'),
      addresses: () =>
        phonesAddress ? [{ address: phonesAddress, adapter: '' }] : privateAddresses(networkInterfaces()),
      onChange: (state) => announcer.announce('phonesChanged', state),
      onInput: (id, input) => announcer.announce('phoneActed', { id, input }),
    })
    await room.open(address)
  }

  return {
    readPhones: { takes: z.tuple([]), run: () => room?.state ?? { door: { state: 'closed' }, guests: [] } },
    openPhones: { takes: z.tuple([z.string().nullable()]), run: open },
    closePhones: { takes: z.tuple([]), run: () => room?.close() },
    removePhone: { takes: z.tuple([z.int()]), run: (id) => room?.remove(id) },
    showOnPhone: { takes: z.tuple([z.int(), view]), run: (id, shown) => room?.show(id, shown) },
    buzzPhone: { takes: z.tuple([z.int(), z.int()]), run: (id, ms) => room?.buzz(id, ms) },
  }
}
