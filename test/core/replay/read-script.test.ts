import { expect, it } from 'vitest'
import { readScript } from '../../../src/core/replay/read-script'
import { parseScript } from '../../../src/core/replay/script'
import { atOnce } from '../../../src/core/work'

it('reads long commands in parts to the same script', () => {
  const commands = ['3lr12u'.repeat(900), '', 'd'.repeat(2500) + '15l']
  expect([...readScript(commands)].length).toBeGreaterThan(commands.length)
  expect(atOnce(readScript(commands))).toEqual(parseScript(commands))
})
