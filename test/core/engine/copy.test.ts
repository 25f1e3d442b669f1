import { expect, it } from 'vitest'
import { createRound } from '../../../src/core/engine/match/round'
import { copyRound } from '../../../src/core/engine/state/copy'
import { createSetup } from '../../../src/core/engine/state/setup'
import type { Round } from '../../../src/core/engine/state/state'
import { readRules } from '../../../src/core/rules/read'

it('gives a copy the keys of its original in their order, which keeps the two of one shape', () => {
  const { mode } = readRules('plain.toml', 'name = "Plain"')
  const round = createRound(createSetup(mode!, { seats: [{ seat: 1 }], seed: 1 }))
  const keysIn = (each: Round) => [each, each.board, each.seats[0], each.snakes[0]].map(Object.keys)
  expect(keysIn(copyRound(round))).toEqual(keysIn(round))
})
