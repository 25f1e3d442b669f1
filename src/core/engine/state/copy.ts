import type { Chance } from '../../chance'
import { copyBoard } from './board'
import { copyBody } from './body'
import { shallowRound, shallowSeat, shallowSnake } from './shallow'
import type { Round } from './state'

/**
 * A copy for a bot to try things on. It shares nothing that changes, and holds nothing that a player cannot see: it has
 * the bot's generator, and no waiting turns.
 */
export function supposeRound(round: Round, chance: Chance): Round {
  return Object.assign(shallowRound(round), {
    chance,
    board: copyBoard(round.board),
    seats: round.seats.map(shallowSeat),
    snakes: round.snakes.map((snake) => Object.assign(shallowSnake(snake), { body: copyBody(snake.body), turns: [] })),
    foods: new Map(round.foods),
    things: new Map(round.things),
    eggs: [...round.eggs],
    wisps: round.wisps.map((wisp) => ({ ...wisp })),
    variables: round.variables.slice(),
    counts: round.counts.slice(),
    fired: [...round.fired],
    walls: new Map(round.walls),
    due: new Map(round.due),
    happenings: [...round.happenings],
    firings: [...round.firings],
    rests: new Map(round.rests),
    events: [],
  } satisfies Partial<Round>)
}

export function copyRound(round: Round): Round {
  const copy = supposeRound(round, round.chance.clone())
  for (const { id, turns } of round.snakes) copy.snakes[id].turns = [...turns]
  copy.events = [...round.events]
  return copy
}
