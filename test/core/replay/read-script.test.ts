import { expect, it } from 'vitest'
import { readScript } from '../../../src/core/replay/script'
import { atOnce } from '../../../src/core/work'

it('reads long commands in parts, each on its tick', () => {
  const commands = ['3lr12u'.repeat(900), '', 'd'.repeat(2500) + '15l']
  expect([...readScript(commands)].length).toBeGreaterThan(commands.length)
  const script = atOnce(readScript(commands))
  const given = (tick: number) => script.get(tick)?.map(({ snake, command }) => `${snake} ${command}`)
  expect([given(0)?.length, given(15), given(13_488), given(13_500)]).toEqual([
    2500,
    ['0 up', '2 left'],
    ['0 left', '0 right'],
    ['0 up'],
  ])
})
