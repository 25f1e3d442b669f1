import { readFileSync } from 'node:fs'
import { createCrew } from '../../../src/core/bots/crew'
import { advanceRound, createRound } from '../../../src/core/engine/match/round'
import { giveCommand } from '../../../src/core/engine/moves/commands'
import { TICKS_PER_SECOND } from '../../../src/core/engine/state/time'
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

/** The scenery with the largest moving details, and a zone that jumps. */
export const DISCO: Scenario = {
  rules: `arena.look = "disco"\nzone = [{ name = "spot", center = [4, 4], jump_s = 4 }]\n${LIVELY}`,
  occupant: 'normal',
}

const bundled = (name: string): Scenario => ({ rules: readFileSync(`rules/${name}.toml`, 'utf8'), occupant: 'normal' })
export const PAINT = bundled('paint')
export const DARK = bundled('hide-and-seek')

const [WIDTH, HEIGHT] = [46, 22]
const mapRow = (y: number) => {
  if (y === 1 || y === HEIGHT - 1) return '#'.repeat(WIDTH)
  return (y % 6 === 0 ? '>'.padStart(WIDTH / 2, '.') : '').padEnd(WIDTH, '.')
}
const BELOW_THE_LANE = Array.from({ length: HEIGHT - 3 }, (_, at) => [(at * 17) % WIDTH, at + 2])

/** Seat 1 has a lane to itself with no food and no end, so nothing but a key changes its gear. */
export const ONE_PLAYER: Scenario = {
  rules: `
    [arena]
    edges = "wrap"
    map = """\n${Array.from({ length: HEIGHT }, (_, y) => mapRow(y)).join('\n')}"""
    ${LIVELY.replace('[round]', 'stop_limit_s = 0\n[round]')}
  `.replaceAll('[[food]]', `[[food]]\nat = ${JSON.stringify(BELOW_THE_LANE)}`),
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

const guests = ['Ana', 'Beto', 'Carla', 'Dani'].map((name) => ({
  name,
  steering: 'compass',
  isAway: false,
  credit: { points: 0, rounds: 0 },
}))
const terms = { cup: 'long', bots: 'none', twists: true, wisps: true, ticks: {} }
const party = {
  seed: SEED,
  terms,
  heats: 60,
  guests,
  played: [],
  next: { stage: 'heat', modeId: 'bundled/viboras.toml', seats: [0, 1, 2, 3] },
}

/** Every bundled mode, with twists, among four people who touch nothing. */
export const LONG_PARTY: Scenario = {
  ...FOUR_BOTS,
  files: { 'party.json': JSON.stringify({ format: 'viboras-party', version: 1, champions: [], party }) },
}
