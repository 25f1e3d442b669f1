import { expect, it } from 'vitest'
import { createFatigue } from '../../../src/renderer/audio/fatigue'
import { REACTIONS } from '../../../src/renderer/audio/phrases'

const VOICE = { phrase: REACTIONS.gained, transpose: 0, pan: 0, tires: true }
const FULL = VOICE.phrase[0].gain

it('thins and softens a sound that a rule repeats, until it has rested', () => {
  const fatigue = createFatigue()
  const gains = Array.from({ length: 240 }, (_, tick) => fatigue(VOICE, tick / 120)?.[0].gain).filter(Boolean)
  expect(gains.length).toBeLessThan(10)
  expect(gains[0]).toBe(FULL)
  expect(gains.at(-1)).toBeLessThan(FULL / 2)
  expect(fatigue({ ...VOICE, transpose: 4 }, 2)).toEqual(VOICE.phrase)
  expect(fatigue(VOICE, 5)).toEqual(VOICE.phrase)
})

it('leaves other sounds alone', () => {
  const fatigue = createFatigue()
  expect([0, 0.01].map((at) => fatigue({ ...VOICE, tires: false }, at))).toEqual([VOICE.phrase, VOICE.phrase])
})
