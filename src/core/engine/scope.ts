import type { Bindings, Evaluate } from '../rules/expression/compile'
import { BUILTINS, type Builtin, type RoundVariable, type SeatVariable, type SnakeVariable } from '../rules/variables'
import { sizeOf, type Snake } from './snake'
import { isIn, seatScore, seatSize, seatState, steeredBy } from './standing'
import type { Round, SeatState } from './state'
import { secondsIn } from './time'

/** What an expression is asked about. The check lets it name a snake or a value only where there is one. */
export interface Scope {
  round: Round
  snake: Snake | undefined
  value: number
}

function extremeSize(round: Round, pick: (a: number, b: number) => number): number {
  let extreme = 0
  for (const seat of round.seats) {
    if (isIn(seat)) extreme = extreme ? pick(extreme, seatSize(round, seat)) : seatSize(round, seat)
  }
  return extreme
}

// `random` belongs to the language itself.
const OF_ROUND: Partial<Record<RoundVariable, (round: Round) => number>> = {
  seconds: (round) => secondsIn(round.tick),
  round: (round) => round.number,
  snakes: (round) => round.seats.filter(isIn).length,
  totalEaten: (round) => round.totalEaten,
  minSize: (round) => extremeSize(round, Math.min),
  maxSize: (round) => extremeSize(round, Math.max),
}

const OF_SNAKE: Record<SnakeVariable, (snake: Snake) => number> = {
  seat: (snake) => snake.seat,
  size: sizeOf,
  eaten: (snake) => snake.eaten,
  score: (snake) => snake.score | 0,
  growing: (snake) => snake.growing,
}

const OF_SEAT: Record<SeatVariable, (round: Round, seat: SeatState) => number> = {
  size: seatSize,
  del: (round, seat) => steeredBy(round, seat).delayMs,
  score: (round, seat) => seatScore(round, seat) | 0,
}

function builtinReader(builtin: Builtin): Evaluate<Scope> {
  switch (builtin.of) {
    case 'round': {
      const read = OF_ROUND[builtin.name]
      return ({ round }) => read?.(round) ?? 0
    }
    case 'snake': {
      const read = OF_SNAKE[builtin.name]
      return ({ snake }) => (snake ? read(snake) : 0)
    }
    case 'food':
      return ({ value }) => value
    case 'seat':
      return ({ round, snake }) => {
        const seat = seatState(round, builtin.seat ?? snake?.seat ?? 0)
        return seat && isIn(seat) ? OF_SEAT[builtin.name](round, seat) : 0
      }
  }
}

/** Adds each of the file's own variables to `variables` as it is first met. */
export function bindToRound(variables: string[]): Bindings<Scope> {
  const slotOf = (name: string): number =>
    variables.includes(name) ? variables.indexOf(name) : variables.push(name) - 1
  return {
    reader(name) {
      const builtin = BUILTINS.get(name)
      if (builtin) return builtinReader(builtin)
      const slot = slotOf(name)
      return ({ round }) => round.variables[slot]
    },
    writer(name) {
      const slot = slotOf(name)
      return ({ round }, value) => (round.variables[slot] = value)
    },
    chance: ({ round }) => round.chance,
  }
}
