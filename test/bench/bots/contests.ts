// The measurements that the benchmarks take at full size, and the tests in small.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Arena } from '../../../src/core/arena/arena'
import { DIRECTIONS } from '../../../src/core/arena/direction'
import { neighbour, stepsBetween } from '../../../src/core/arena/grid'
import { createCrew, playTick, type Crew } from '../../../src/core/bots/crew'
import { range, sumBy } from '../../../src/core/collections'
import { createRound } from '../../../src/core/engine/match/round'
import { isOpenTo } from '../../../src/core/engine/state/board'
import { cellsOf, headOf } from '../../../src/core/engine/state/body'
import { createSetup } from '../../../src/core/engine/state/setup'
import type { Snake } from '../../../src/core/engine/state/snake'
import type { Round } from '../../../src/core/engine/state/state'
import { TICKS_PER_SECOND } from '../../../src/core/engine/state/time'
import { readRules, type Mode } from '../../../src/core/rules/read'
import type { Skill } from '../../../src/core/rules/schema'
import { playRound } from '../../../src/core/simulation/play'
import type { Report } from '../../../src/core/simulation/report'
import { excessOf } from '../../../src/core/simulation/statistics'
import { simulate } from '../../core/simulation/simulate'

import { arenas, modes } from '../../rules/bundled'

export const ARENAS = arenas
/** By the name that the command line takes. */
export const MODES = new Map(modes.map(({ fileName, mode }) => [fileName.replace(/\.\w+$/, ''), mode!]))
export const modeBeside = (path: string) => readRules(path, readFileSync(join(import.meta.dirname, path), 'utf8')).mode!
const modesIn = (folder: string) =>
  readdirSync(join(import.meta.dirname, folder)).map((file): [string, Mode] => [
    file.replace('.toml', ''),
    modeBeside(join(folder, file)),
  ])
/** Written once the bots were done. Tuning the bots on these, or these for the bots, would spoil them as a yardstick. */
export const UNSEEN_MODES = [...modesIn('unseen'), ...modesIn('unseen-things')]
export const bundled = (name: string) => MODES.get(name)!

/** Steps within which another snake may be to blame for a crash. */
const BLAME_STEPS = 2

/** One bot against so many of another skill, taking each seat for an equal share of the rounds. */
export function contest(mode: Mode, skill: Skill, against: Skill, rivals: number, rounds: number, seed = 1) {
  const reports = range(0, rivals).map((place) => {
    const bots = Array<Skill>(rivals).fill(against).toSpliced(place, 0, skill)
    return simulate(mode, { bots, rounds: rounds / bots.length, seed: seed + place, waitingRounds: 0 })
  })
  const wins = sumBy(reports.entries(), ([place, { seats }]) => seats[place].wins)
  return { wins, decided: sumBy(reports, ({ rounds, draws }) => rounds - draws) }
}

/** A round among bots, with a function that plays one tick of it. */
export function botRound(mode: Mode, bots: Skill[], seed: number, arena?: Arena) {
  const seats = bots.map((_, index) => ({ seat: index + 1 }))
  const round = createRound(createSetup(mode, { seats, seed, arenas: arena && [arena] }))
  const crew = createCrew(seed, Object.fromEntries(bots.map((skill, index) => [index + 1, skill])))
  return { round, tick: () => playTick(round, crew) }
}

/** It had another open cell to turn to, or no other snake had a hand in shutting it in. */
function isUnforced({ board, snakes }: Round, snake: Snake, openBefore: number[]) {
  const head = headOf(snake.body)
  const others = snakes.filter((other) => other !== snake).flatMap(({ body }) => cellsOf(body))
  const hadWayOut = openBefore.some((cell) => isOpenTo(board, cell, snake.seat))
  return hadWayOut || others.every((cell) => stepsBetween(board, cell, head) > BLAME_STEPS)
}

/** The crashes of the first ten seconds of the default mode, played on this arena. */
export function earlyCrashes(arena: Arena, bots: Skill[], seed: number) {
  const { round, tick } = botRound(bundled('viboras'), bots, seed, arena)
  const { board, snakes } = round
  const crashes: { unforced: boolean; where: string }[] = []
  while (round.tick < 10 * TICKS_PER_SECOND && !round.outcome) {
    const open = snakes.map(({ body, seat }) =>
      DIRECTIONS.map((way) => neighbour(board, headOf(body), way)).filter((cell) => isOpenTo(board, cell, seat)),
    )
    for (const event of tick()) {
      if (event.type !== 'crashed') continue
      const where = `${arena.id}, ${bots}, seed ${seed}: ${event.cause} on tick ${event.tick}`
      const waysOut = open[event.snake].filter((cell) => cell !== event.cell)
      crashes.push({ unforced: isUnforced(round, snakes[event.snake], waysOut), where })
    }
  }
  return crashes
}

/** Underdog as it would be without the food for the smallest. */
export function withoutGift(mode: Mode): Mode {
  return { ...mode, rules: { ...mode.rules, food: mode.rules.food.filter(({ owner }) => owner !== 'smallest') } }
}

export const isCoOp = (mode: Mode) => mode.rules.round.teams === 'together'

/** No bot was tuned on the rounds from this seed on. */
const FRESH_SEED = 7000

/** One side against the other: one snake each, or as many as the mode takes. */
export function sideAgainstSide(mode: Mode, skill: Skill, against: Skill, rounds: number) {
  const { round, min_players } = mode.rules
  if (round.teams !== 'pairs') return contest(mode, skill, against, Math.max(1, min_players - 1), rounds, FRESH_SEED)
  const { seats, draws } = simulate(mode, {
    bots: [skill, skill, against, against],
    rounds,
    seed: FRESH_SEED,
    waitingRounds: 0,
  })
  return { wins: seats[0].wins, decided: rounds - draws }
}

/** ROUNDS=10 before a benchmark makes it quicker, and MODES=tag,brawl picks modes. */
export const roundsOr = (usual: number) => Number(process.env.ROUNDS ?? usual)
export const isPicked = (name: string) => process.env.MODES?.split(',').includes(name) ?? true

/** Normal bots that are not told that the rules react, and so go for food alone. */
function grazers(seed: number, seats: number[]): Crew {
  const crew = createCrew(~seed, Object.fromEntries(seats.map((seat) => [seat, 'normal'])))
  return (round, give) => {
    const blinkered = { ...round, program: { ...round.program, reacts: false } }
    crew(blinkered, (snake, command) => seats.includes(round.snakes[snake].seat) && give(snake, command))
  }
}

/** Seats 1 and 2 are normal bots, and 3 and 4 only eat. Gives the score and the wins of each half. */
export function againstGrazers(mode: Mode, rounds: number) {
  const totals = { normal: { score: 0, wins: 0 }, grazer: { score: 0, wins: 0 } }
  const setup = createSetup(mode, { seats: range(1, 4).map((seat) => ({ seat })), seed: 1 })
  for (const number of range(1, rounds)) {
    const crews = [createCrew(number, { 1: 'normal', 2: 'normal' }), grazers(number, [3, 4])]
    const { seats, winners } = playRound(createRound(setup, number), (round, give) =>
      crews.forEach((crew) => crew(round, give)),
    )
    for (const { seat, score } of seats) totals[seat <= 2 ? 'normal' : 'grazer'].score += score
    if (winners.length > 0) totals[winners[0] <= 2 ? 'normal' : 'grazer'].wins++
  }
  return totals
}

/** Standard deviations. Among some 250 seats and starts, a bound of 2 would accuse a dozen fair ones. */
export const SAMPLING_ERROR = 3

/** Standard deviations between an equal share of the wins and the seat, or the start, farthest from it. */
export function biasOf(mode: Mode, report: Report, of: 'seats' | 'starts') {
  if (isOneAgainstAll(mode)) {
    // A round has one winner or several, and the first start's is another game.
    const equals = of === 'starts' ? report.starts.slice(1) : report.seats
    const total = equals.reduce((sum, { wins }) => sum + wins, 0)
    return Math.max(...equals.map(({ wins }) => Math.abs(excessOf(wins, total, equals.length))))
  }
  const sides = mode.rules.round.teams === 'pairs' ? 2 : report.seats.length
  return Math.max(...report[of].map(({ wins }) => Math.abs(excessOf(wins, report.rounds - report.draws, sides))))
}

/** The balance targets that a report misses. Seats take turns at the starts, so only the starts show an unfair one. */
export function missesOf(mode: Mode, report: Report) {
  const { medianSeconds, rounds, draws, endings, waiting, seats } = report
  const isContest = !isCoOp(mode) && mode.rules.snakes.head_on !== 'seat-order'
  return Object.entries({
    median: medianSeconds < 30 || medianSeconds > 90,
    longest: endings['time-cap'] > 0,
    draws: draws >= rounds / 10,
    waiter: waiting.share >= 0.1,
    seats: isContest && biasOf(mode, report, 'seats') > SAMPLING_ERROR,
    starts: !isCoOp(mode) && biasOf(mode, report, 'starts') > SAMPLING_ERROR,
    alone: isOneAgainstAll(mode) && Math.abs(report.starts[0].share - 0.5) > 0.15,
    together: isCoOp(mode) && Math.abs(seats[0].share - 0.5) > 0.15,
  }).flatMap(([target, missed]) => (missed ? [target] : []))
}

function isOneAgainstAll({ rules }: Mode) {
  return rules.round.teams === 'one-against-all'
}
