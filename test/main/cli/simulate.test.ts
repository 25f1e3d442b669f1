import { expect, it } from 'vitest'
import { viboras } from './viboras'

it('prints the report as JSON alone, the same every time', () => {
  const call = ['simulate', 'viboras', '--bots', 'hard,easy', '--rounds', '1', '--seed', '9', '--json']
  const { status, stdout, stderr } = viboras(call)
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({
    rounds: 1,
    draws: 0,
    medianSeconds: expect.any(Number),
    seats: [
      { seat: 1, bot: 'hard', wins: 1, medianSize: expect.any(Number) },
      { seat: 2, bot: 'easy', wins: 0 },
    ],
  })
  expect(viboras(call).stdout).toBe(stdout)
})

it.each([
  ['viboras --bots hrd', 2, '"hrd" should be one of easy, normal, hard'],
  ['classic --bots hard,easy', 2, 'Classic is for 1 player, not 2'],
  ['viboras --rounds 0', 2, 'from 1 to 100000'],
  ['missing.toml', 1, 'missing.toml'],
])('refuses %s', (call, status, message) => {
  expect(viboras(['simulate', ...call.split(' ')])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})
