import { columnOf } from '../../core/arena/grid'
import { headOf } from '../../core/engine/body'
import type { RoundEvent } from '../../core/engine/events'
import { WILD } from '../../core/engine/snake'
import type { Round } from '../../core/engine/state'
import { EATING, HAPPENINGS, SHIFTING } from './phrases'
import type { Phrase } from './synth'

export interface Voice {
  phrase: Phrase
  transpose: number
  pan: number
}

/** Semitones by seat. The four make a chord of the music's scale, so they sound well together. */
const SEAT_PITCHES = [-7, 0, -3, 4, 7]
/** Short of 1, so that nothing is lost to a single speaker. */
const WIDEST_PAN = 0.8

export const pitchOfSeat = (seat?: number): number => (seat === undefined ? 0 : SEAT_PITCHES[seat])

function phraseOf(event: RoundEvent): Phrase | undefined {
  switch (event.type) {
    case 'food-eaten':
      return EATING[event.food.kind === 'standard' && event.food.value > 1 ? 'boost' : event.food.kind]
    case 'gear-changed':
      return SHIFTING[event.gear]
    case 'round-over':
      return event.winners.length > 0 ? HAPPENINGS.won : HAPPENINGS.drawn
    case 'food-appeared':
      // Plain meals come back with every bite, which has its sound already.
      return event.tick > 0 && !['standard', 'reserved'].includes(event.food.kind) ? HAPPENINGS[event.type] : undefined
    // The first two come with the gear change or the crash that causes them.
    case 'reversed':
    case 'food-removed':
    case 'rule-fault':
      return undefined
    default:
      return (HAPPENINGS as Partial<Record<string, Phrase>>)[event.type]
  }
}

function cellOf(event: RoundEvent, round: Round): number | undefined {
  if ('food' in event) return event.food.cell
  if ('cell' in event) return event.cell
  return 'snake' in event ? headOf(round.snakes[event.snake].body) : undefined
}

/** Wild snakes are heard only when they crash: there may be dozens. */
export function voiceOf(event: RoundEvent, round: Round): Voice | undefined {
  const seat = 'seat' in event ? event.seat : 'winners' in event ? event.winners[0] : undefined
  const phrase = phraseOf(event)
  if (!phrase || (seat === WILD && event.type !== 'crashed')) return undefined
  const cell = cellOf(event, round)
  const across = cell === undefined ? 0.5 : columnOf(round.board, cell) / (round.board.width - 1)
  return {
    phrase: seat === WILD ? phrase.map((note) => ({ ...note, gain: note.gain / 3 })) : phrase,
    transpose: pitchOfSeat(seat),
    pan: (across * 2 - 1) * WIDEST_PAN,
  }
}
