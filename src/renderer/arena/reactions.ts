import { headOf } from '../../core/engine/body'
import type { EventOf, RoundEvent } from '../../core/engine/events'
import { WILD } from '../../core/engine/snake'
import type { Round } from '../../core/engine/state'
import { DANGER, PAPER } from '../art/art'
import { foodArt, foodColor } from '../art/foods'
import { SEAT_LOOKS } from '../art/seat-looks'
import { dotArt, sparkArt } from '../art/signs'
import { isHatchling } from './draw-body'
import { lookOf } from './draw-things'
import { burnOut, burst, caption, dwindle, pop, ripple, type Effect } from './effects'
import { centreOf } from './spine'

const MOST_BEADS = 120

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`)

/** What follows once the head has covered its food. The number is the one that the mode ranks by. */
export function swallowing({ food, growth, cut, points, seat }: EventOf<'food-eaten'>, round: Round): Effect[] {
  const [at, color] = [centreOf(round.board, food.cell), foodColor(lookOf(round, food))]
  const gain = round.rules.round.rank_by === 'score' ? points : growth - cut
  const effects = [burst(dotArt(color), at, 8 + Math.min(8, growth), growth > 1 ? 1.6 : 1)]
  if (growth !== 1) effects.push(ripple(color, at, 0.3, 1.2), burst(sparkArt(PAPER), at, 5, 1.5))
  if (gain !== 0 && seat > 0) effects.push(caption(signed(gain), gain < 0 ? DANGER : PAPER, at))
  return effects
}

/** On a crowded board only the seats get effects, and a wild snake's crash is kept simple. */
export function sparingEffectsOf(event: RoundEvent, round: Round): Effect[] {
  if (!('seat' in event)) return 'food' in event ? [] : effectsOf(event, round)
  if (event.seat !== WILD) return effectsOf(event, round)
  return event.type === 'crashed' ? [burnOut(round, round.snakes[event.snake])] : []
}

/** The one place where events become effects. */
export function effectsOf(event: RoundEvent, round: Round): Effect[] {
  const { board } = round
  if ('food' in event) {
    const [at, look] = [centreOf(board, event.food.cell), lookOf(round, event.food)]
    if (event.type === 'food-appeared') return [ripple(foodColor(look), at, 0.2, 0.9)]
    return event.type === 'food-eaten' ? [] : [dwindle(foodArt(look), at, 220)]
  }
  if (event.type === 'round-over') {
    const winners = round.snakes.filter(({ alive, seat }) => alive && event.winners.includes(seat))
    return winners.flatMap(({ body, seat }) => {
      const [at, { color }] = [centreOf(board, headOf(body)), SEAT_LOOKS[seat]]
      return [burst(sparkArt(color), at, 16, 5), burst(sparkArt(PAPER), at, 10, 3), ripple(color, at, 0.3, 2.4, 800)]
    })
  }
  if (!('snake' in event)) return []

  const snake = round.snakes[event.snake]
  const { color } = SEAT_LOOKS[event.seat]
  const at = centreOf(board, 'cell' in event ? event.cell : headOf(snake.body))
  switch (event.type) {
    case 'crashed':
      return [
        (snake.body.length > MOST_BEADS ? burnOut : pop)(round, snake),
        burst(sparkArt(PAPER), at, 9, 2.4),
        ripple(color, at, 0.3, 2),
      ]
    case 'gear-changed':
      return event.gear === 'turbo' ? [burst(sparkArt(color), at, 7, 1.4)] : []
    case 'reversed':
    case 'returned':
    case 'taken-over':
      // These close in on the head, to lead a player's eye to where they are now.
      return event.seat > 0 && !isHatchling(round, snake)
        ? [ripple(color, at, 3, 0.5, 700), ripple(PAPER, at, 2, 0.4, 700)]
        : []
    case 'egg-laid':
      return [ripple(color, at, 0.2, 0.9)]
    case 'hatched':
      return [burst(dotArt(PAPER), at, 9, 1.3)]
    case 'monster-contact':
      return [burst(sparkArt(DANGER), at, 5, 1)]
    default:
      return []
  }
}
