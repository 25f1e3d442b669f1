import { createCrew } from '../../../src/core/bots/crew'
import { giveCommand } from '../../../src/core/engine/commands'
import { advanceRound, createRound } from '../../../src/core/engine/round'
import { TICKS_PER_SECOND } from '../../../src/core/engine/time'
import { setupFrom } from '../../renderer/setup-from'
import { SEED, type Scenario } from './subject'

const FOODS = `
  [[food]]
  keep = 6
  value = "rand(1, 4) == 1 ? rand(2, 9) : 1"
  [[food]]
  kind = "reserved"
  [[food]]
  kind = "turbo"
  lasts_ms = 4000`

/** Several meals a second, and crashes that do not end the round. */
const LIVELY = `
  [snakes]
  length = 12
  delay_ms = 80
  lives = "unlimited"
  [round]
  time_limit_s = 600
  ${FOODS}`

export const FOUR_BOTS: Scenario = { rules: LIVELY, occupant: 'normal' }

/** Seat 1 waits at a wall, so that it is always there to be steered. */
export const ONE_PLAYER: Scenario = {
  rules: LIVELY.replace('[round]', 'grace_ms = "forever"\n[round]'),
  occupant: 'player',
}

export const SHORT_ROUNDS: Scenario = {
  rules: `[snakes]\ndelay_ms = 60\n[round]\nwin_size = 6\n${FOODS}`,
  occupant: 'normal',
}

/** A snake starts with at most 50 cells, so its first meal brings it to full length. */
const crowdWith = (snakes: string): Scenario => ({
  occupant: 'normal',
  rules: `
    [arena]
    width = 128
    height = 63
    edges = "wrap"
    [snakes]
    length = 50
    delay_ms = 100
    ${snakes}
    [round]
    time_limit_s = 600
    [wild]
    count = 36
    [[food]]
    keep = 100
    grow = "max(0, 140 - size)"`,
})

/** Nobody crashes, so all 40 stay, though on a board half full many are stuck. */
export const PACKED_CROWD = crowdWith('grace_ms = "forever"')
/** All move, crash and return, so there are fewer cells and many effects. */
export const CRASHING_CROWD = crowdWith('lives = "unlimited"')

/** The same seed gives the same round here as in the window. Counts it at the end of each second. */
export function censusOf({ rules }: Scenario, seconds: number) {
  const round = createRound(setupFrom(rules, 4, SEED))
  const crew = createCrew(SEED, { 1: 'normal', 2: 'normal', 3: 'normal', 4: 'normal' })
  return Array.from({ length: seconds }, () => {
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) {
      crew(round, (snake, command) => giveCommand(round, snake, command))
      advanceRound(round)
    }
    const living = round.snakes.filter(({ alive }) => alive)
    return {
      snakes: living.length,
      moving: living.filter(({ blockedTicks }) => blockedTicks === 0).length,
      cells: living.reduce((sum, { body }) => sum + body.length, 0),
    }
  })
}
