import type { SeatState } from './pieces'
import type { Snake } from './snake'
import type { Round } from './state'

// Each copy has its original's keys in their order, and so its shape. A spread gives another shape, and bots that play
// on such copies are half as fast.

export function shallowRound(round: Round): Round {
  return {
    revision: round.revision,
    rules: round.rules,
    program: round.program,
    arena: round.arena,
    number: round.number,
    tick: round.tick,
    chance: round.chance,
    board: round.board,
    seats: round.seats,
    snakes: round.snakes,
    foods: round.foods,
    things: round.things,
    lastId: round.lastId,
    eggs: round.eggs,
    wisps: round.wisps,
    closedRings: round.closedRings,
    totalEaten: round.totalEaten,
    variables: round.variables,
    counts: round.counts,
    fired: round.fired,
    nextExpiry: round.nextExpiry,
    nextFoodMove: round.nextFoodMove,
    nextThingMove: round.nextThingMove,
    nextWallEnd: round.nextWallEnd,
    nextPowerEnd: round.nextPowerEnd,
    hasNewWalls: round.hasNewWalls,
    zones: round.zones,
    walls: round.walls,
    due: round.due,
    happenings: round.happenings,
    firings: round.firings,
    rests: round.rests,
    champions: round.champions,
    reach: round.reach,
    reachIsStale: round.reachIsStale,
    effort: round.effort,
    overworked: round.overworked,
    faults: round.faults,
    events: round.events,
    outcome: round.outcome,
    leaders: round.leaders,
  }
}

export function shallowSeat(seat: SeatState): SeatState {
  return {
    seat: seat.seat,
    side: seat.side,
    firstSide: seat.firstSide,
    joinedAt: seat.joinedAt,
    startLength: seat.startLength,
    snake: seat.snake,
    lives: seat.lives,
    outAt: seat.outAt,
    wins: seat.wins,
    kills: seat.kills,
    haunts: seat.haunts,
    help: seat.help,
    meters: seat.meters,
    zonesAt: seat.zonesAt,
    zones: seat.zones,
    met: seat.met,
  }
}

export function shallowSnake(snake: Snake): Snake {
  return {
    id: snake.id,
    seat: snake.seat,
    pace: snake.pace,
    alive: snake.alive,
    body: snake.body,
    growing: snake.growing,
    gear: snake.gear,
    stepping: snake.stepping,
    turns: snake.turns,
    delayMs: snake.delayMs,
    stride: snake.stride,
    progress: snake.progress,
    blockedTicks: snake.blockedTicks,
    reversing: snake.reversing,
    turbo: snake.turbo,
    reverse: snake.reverse,
    stopBudget: snake.stopBudget,
    eaten: snake.eaten,
    score: snake.score,
    contacts: snake.contacts,
    lastFoodRule: snake.lastFoodRule,
    ateAt: snake.ateAt,
    returnsAt: snake.returnsAt,
    powers: snake.powers,
    traits: snake.traits,
    haste: snake.haste,
    safeUntil: snake.safeUntil,
    touching: snake.touching,
    headSlides: snake.headSlides,
    tailSlides: snake.tailSlides,
  }
}
