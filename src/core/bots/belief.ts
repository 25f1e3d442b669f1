import { RIGHT } from '../arena/direction'
import { stepsBetween, type Cell } from '../arena/grid'
import { drawBetween, type Chance } from '../chance'
import { changeThing, removeEgg, removeThing } from '../engine/floor/things'
import { NEAR_STEPS, sightOf, type Sight } from '../engine/scripting/sight'
import { liftOff, placeHead } from '../engine/snakes/motion'
import { copyBoard, isFree } from '../engine/state/board'
import { cellsOf, emptyBody, entryOf, headOf } from '../engine/state/body'
import { shallowRound } from '../engine/state/shallow'
import { HIDDEN, sizeOf, type Snake } from '../engine/state/snake'
import type { Round } from '../engine/state/state'
import { cellsOfThing } from '../engine/state/things'
import { snakeWith } from './suppose'

// In the dark a bot plays on the round as it believes it to be. What does not show is where it was last seen, or else
// on a guessed cell, until the bot can see that it is not. So searching needs no code of its own.

/** Draws for a cell that something unseen could be on. */
const MOST_GUESSES = 12

/** Where each snake and each thing is believed to be, by id. */
interface Whereabouts {
  snakes: Map<number, Cell>
  things: Map<number, Cell>
}

interface Believing {
  /** The copy that is being changed into the belief. */
  round: Round
  me: Snake
  sight: Sight
  chance: Chance
  before: Whereabouts
  now: Whereabouts
}

function guessed(
  { round: { board }, chance }: Believing,
  last: Cell | undefined,
  couldBe: (cell: Cell) => boolean,
): Cell | undefined {
  if (last !== undefined && couldBe(last)) return last
  for (let draws = 0; draws < MOST_GUESSES; draws++) {
    const cell = drawBetween(chance, 0, board.terrain.length - 1)
    if (couldBe(cell)) return cell
  }
  return undefined
}

const stepsTo = ({ round, me }: Believing, cell: Cell): number => stepsBetween(round.board, headOf(me.body), cell)

/** The snake with only the part that shows, which may be none. Its size is on its card for all to read. */
function seenPart({ round, sight, now }: Believing, snake: Snake): Snake {
  const cells = cellsOf(snake.body)
  const shown = cells.map((cell) => sight.shows(snake, cell))
  const [first, last] = [shown.indexOf(true), shown.lastIndexOf(true)]
  if (first >= 0) now.snakes.set(snake.id, cells[first])
  if (first === 0 && last === cells.length - 1) return snake
  liftOff(round, snake)
  const part = snakeWith(snake, { body: emptyBody(), turns: [] })
  for (let index = last; index >= Math.max(0, first); index--)
    placeHead(round, part, cells[index], entryOf(snake.body, index))
  return Object.assign(part, { growing: sizeOf(snake) - part.body.length })
}

function guessSnake(believing: Believing, snake: Snake): void {
  const { round, sight, before, now } = believing
  const wouldShow = (cell: Cell): boolean =>
    sight.isLit(cell) && (!(snake.traits & HIDDEN) || stepsTo(believing, cell) <= NEAR_STEPS)
  const couldBe = (cell: Cell): boolean => isFree(round.board, cell) && stepsTo(believing, cell) > 1 && !wouldShow(cell)
  const cell = guessed(believing, before.snakes.get(snake.id), couldBe)
  placeHead(round, snake, cell ?? headOf(believing.me.body), RIGHT)
  snake.growing--
  if (cell !== undefined) return void now.snakes.set(snake.id, cell)
  liftOff(round, snake)
  snake.alive = false
}

/** A thing that has not been seen where it stands is left out, since a guessed wall or danger would only mislead. */
function forgetThings({ round, sight, before, now }: Believing): void {
  for (const thing of round.things.values()) {
    const isKnown = before.things.get(thing.id) === thing.cell || cellsOfThing(round, thing).some(sight.isLit)
    if (isKnown) now.things.set(thing.id, thing.cell)
    else removeThing(round, thing)
  }
  for (const { cell } of round.eggs) if (!sight.isLit(cell)) removeEgg(round, cell)
}

function guessFoods(believing: Believing): void {
  const { round, sight, before, now } = believing
  for (const food of [...round.foods.values()]) {
    const couldBe = (cell: Cell): boolean => (cell === food.cell || isFree(round.board, cell)) && !sight.isLit(cell)
    const cell = sight.isLit(food.cell) ? food.cell : guessed(believing, before.things.get(food.id), couldBe)
    if (cell === undefined) removeThing(round, food)
    else now.things.set(food.id, cell === food.cell ? cell : changeThing(round, food, { cell }).cell)
  }
}

/** Gives one snake's bot the round to play on: the round itself, while everything shows. Ask it on every tick. */
export function createBelief(chance: Chance): (round: Round, me: Snake) => Round {
  let before: Whereabouts = { snakes: new Map(), things: new Map() }
  return (real, me) => {
    const sight = sightOf(real, me.seat)
    if (!sight) return real
    const { board, foods, things, counts } = real
    const round = Object.assign(shallowRound(real), {
      board: copyBoard(board),
      foods: new Map(foods),
      things: new Map(things),
      counts: counts.slice(),
    })
    const believing = { round, me, sight, chance, before, now: { snakes: new Map(), things: new Map() } }
    round.snakes = real.snakes.map((snake) => (snake === me || !snake.alive ? snake : seenPart(believing, snake)))
    forgetThings(believing)
    guessFoods(believing)
    for (const snake of round.snakes) if (snake.alive && snake.body.length === 0) guessSnake(believing, snake)
    before = believing.now
    return round
  }
}
