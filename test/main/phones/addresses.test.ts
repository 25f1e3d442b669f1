import type { NetworkInterfaceInfo } from 'node:os'
import { expect, it } from 'vitest'
import { mayListenOn, privateAddresses } from '../../../src/main/phones/addresses'

function adaptersInOrder(adapters: Record<string, string>) {
  const entries = Object.entries(adapters).map(([name, address]) => [name, [{ address } as NetworkInterfaceInfo]])
  return privateAddresses(Object.fromEntries(entries)).map(({ adapter }) => adapter)
}

it.each([
  ['wlp3s0', { docker0: '172.17.0.1', virbr0: '192.168.122.1', tun0: '10.8.0.6', wlp3s0: '10.0.0.23' }],
  ['en0', { bridge100: '192.168.64.1', utun4: '10.2.0.2', en0: '172.20.10.3' }],
  ['Wi-Fi', { 'vEthernet (WSL)': '172.29.16.5', 'Ethernet 2': '192.168.56.1', 'Wi-Fi': '192.168.1.40' }],
  ['wlan0', { eth0: '10.20.0.8', wlan0: '192.168.0.12' }],
])('puts %s first, and still offers the others', (first, adapters) => {
  const order = adaptersInOrder(adapters)
  expect(order[0]).toBe(first)
  expect(order.toSorted()).toEqual(Object.keys(adapters).sort())
})

it('offers nothing public, nothing of IPv6, and not the loopback', () => {
  const adapters = { lo: '127.0.0.1', a: '203.0.113.9', b: '172.32.0.2', c: '100.64.0.2', d: 'fd00::2', e: '11.0.0.2' }
  expect(adaptersInOrder(adapters)).toEqual([])
})

it('may be told to listen only on a private address or the loopback', () => {
  const allowed = ['127.0.0.1', '10.1.2.3', '172.16.0.2', '172.31.9.9', '192.168.1.20']
  const refused = ['0.0.0.0', '172.15.0.2', '192.169.0.2', '10.example.test', '10.1', '10.0.0.256', '::1', '']
  expect([...allowed, ...refused].filter(mayListenOn)).toEqual(allowed)
})
