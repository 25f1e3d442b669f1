import { expect, it } from 'vitest'
import { recordCommand, recordTick, startRecording } from '../../../src/core/replay/recording'
import { awardsOf } from '../../../src/core/stats/awards'
import { setupFrom } from '../../renderer/setup-from'

// Seat 1 eats three foods on its way, and seat 2 comes up into its side.
const RULES = `
[arena]
map = """
  ......................
  ..>...................
  ......................
  ......................
  ......................
  ......................
  ......................
  .......^..............
  ......................
  ......................
"""
[snakes]
delay_ms = 100
[[food]]
when = 1
at = [[3, 1]]
[[food]]
when = 1
at = [[4, 1]]
[[food]]
when = 1
at = [[5, 1]]`

function played(steer = (_recording) => {}) {
  const recording = startRecording(setupFrom(RULES, 2))
  steer(recording)
  while (!recording.match.round.outcome) recordTick(recording)
  return recording.chronicle
}

it('gives awards for what happened, and keeps the crash and the sizes', () => {
  const chronicle = played()
  expect(chronicle.rounds[0].crashes).toMatchObject([{ seat: 2, cause: 'snake', by: 1 }])
  expect(chronicle.rounds[0].sizes).toEqual({ 1: [3, 6, 6], 2: [3, 3, 3] })
  expect(awardsOf(chronicle)).toEqual([
    { name: 'trapper', seat: 1, amount: 1 },
    { name: 'glutton', seat: 1, amount: 3 },
  ])
})

it('gives nothing for trapping a teammate', () => {
  const setup = setupFrom(RULES, 2)
  const recording = startRecording({ ...setup, seats: setup.seats.map((seat) => ({ ...seat, team: 1 })) })
  while (!recording.match.round.outcome) recordTick(recording)
  expect(recording.chronicle.rounds[0].crashes[0]).toMatchObject({ seat: 2, by: 1 })
  expect(recording.chronicle.deeds[1].knockouts).toBe(0)
})

it('gives none when nothing was done', () => {
  expect(awardsOf(played((recording) => recordCommand(recording, 0, 'left')))).toEqual([])
})
