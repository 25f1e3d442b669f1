import type { NetworkInterfaceInfo } from 'node:os'
import { z } from 'zod'
import type { NetworkAddress } from '../../core/lobby/phone-link'

/** The likeliest for a home's Wi-Fi first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]
/** Containers, virtual machines and tunnels, by the names that Linux, macOS and Windows give them. */
const VIRTUAL = /^(docker|br-|veth|virbr|lx[cd]|podman|vmnet|vbox|bridge|u?tun|tap|wg|zt|ppp)|virtual|vmware|vpn/i

const rangeOf = (address: string): number => PRIVATE_RANGES.findIndex((range) => range.test(address))

export const ADDRESS_RULE = 'a private IPv4 address of this computer, such as 192.168.1.20'

/** Never a public address, nor the one that stands for all. */
export function mayListenOn(address: string): boolean {
  return z.ipv4().safeParse(address).success && (rangeOf(address) >= 0 || address.startsWith('127.'))
}

/**
 * The one that a phone most likely reaches comes first. Node does not tell which adapter has a gateway, but on a
 * network that this computer made up for itself, it usually is the gateway, at `.1`.
 */
export function privateAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): NetworkAddress[] {
  const doubt = ({ adapter, address }: NetworkAddress): number =>
    (VIRTUAL.test(adapter) ? 100 : 0) + (address.endsWith('.1') ? 10 : 0) + rangeOf(address)
  return Object.entries(adapters)
    .flatMap(([adapter, all = []]) => all.map(({ address }) => ({ adapter, address })))
    .filter(({ address }) => rangeOf(address) >= 0)
    .sort((a, b) => doubt(a) - doubt(b))
}
