import { createCrew, type Crew } from '../bots/crew'
import { waiter } from '../bots/waiter'
import { createChance, drawBetween, drawFrom, MAX_SEED } from '../chance'
import { range } from '../collections'
import { createRound } from '../engine/round'
import { createSetup, sideOf, type MatchSetup, type SeatSetup } from '../engine/setup'
import { seatState, steeredBy } from '../engine/standing'
import type { Mode } from '../rules/read'
import type { Skill } from '../rules/schema'
import type { Seat } from '../seats'
import { playRound } from './play'
import { reportOn, WAITING_SEAT, type Report, type Sample } from './report'

export const MAX_ROUNDS = 100_000

export interface SimulationPlan {
  /** One for each seat, from seat 1. The mode must allow that many. */
  bots: readonly Skill[]
  rounds: number
  seed: number
  /** Extra rounds in which seat 1 only waits. If left out: as many as `rounds`, up to 100. */
  waitingRounds?: number
}

/** Played a round at a time, so that its caller can show progress and stop early. */
export interface Simulation {
  /** Steps in all, the extra rounds included. */
  readonly total: number
  /** Plays the next round, and gives the steps done so far. */
  step(): number
  /** On the rounds played so far. */
  report(): Report
}

const USUAL_WAITING_ROUNDS = 100

function withWaiter(crew: Crew): Crew {
  return (round, give) => {
    const seat = seatState(round, WAITING_SEAT)
    const snake = seat && steeredBy(round, seat)
    if (snake?.alive) waiter(round, snake, (command) => give(snake.id, command))
    crew(round, give)
  }
}

/** A match as it might stand before this round, for rules that ask who is behind. */
function likelyWinners({ seats, rules }: MatchSetup, number: number, seed: number): Seat[] {
  const chance = createChance(seed)
  const { wins } = rules.round
  const sides = range(1, (number - 1) % (2 * wins - 1)).map(() => sideOf(drawFrom(chance, seats)))
  const winsOf = (seat: SeatSetup): number => Math.min(wins - 1, sides.filter((side) => side === sideOf(seat)).length)
  return seats.flatMap((seat) => Array<Seat>(winsOf(seat)).fill(seat.seat))
}

export function createSimulation(mode: Mode, plan: SimulationPlan): Simulation {
  const { bots, rounds, seed, waitingRounds = Math.min(rounds, USUAL_WAITING_ROUNDS) } = plan
  const setup = createSetup(mode, { seats: bots.map((_, index) => ({ seat: index + 1 })), seed })
  const skills = Object.fromEntries(bots.map((bot, index) => [index + 1, bot]))
  const seeds = createChance(seed)
  const sample: Sample = { mode, bots, seed, rounds: [], waitingRounds: [] }
  const total = rounds + (new Set(setup.seats.map(sideOf)).size > 1 ? waitingRounds : 0)
  // Rounds are numbered as in a long match that gives every start and every arena an equal turn.
  const arenas = setup.arenas.length
  const cycle = bots.length * arenas * Math.ceil(mode.rules.round.wins / arenas)
  let done = 0

  function step(): number {
    if (done === total) return done
    const roundSeed = drawBetween(seeds, 0, MAX_SEED)
    const number = (done % cycle) + 1
    const round = createRound({ ...setup, seed: roundSeed }, number, likelyWinners(setup, number, roundSeed))
    if (done < rounds) sample.rounds.push(playRound(round, createCrew(roundSeed, skills)))
    else {
      const others = createCrew(roundSeed, { ...skills, [WAITING_SEAT]: undefined })
      sample.waitingRounds.push(playRound(round, withWaiter(others)))
    }
    return ++done
  }

  return { total, step, report: () => reportOn(sample) }
}

/** The whole simulation in one go. */
export function simulate(mode: Mode, plan: SimulationPlan, onStep?: (done: number, total: number) => void): Report {
  const simulation = createSimulation(mode, plan)
  for (let done = 0; done < simulation.total;) {
    done = simulation.step()
    onStep?.(done, simulation.total)
  }
  return simulation.report()
}
