import { NO_CELL, type Cell } from '../arena/grid'
import type { EventName } from '../rules/vocabulary'
import { NO_SNAKE } from './board'
import { headOf } from './body'
import type { Snake, SnakeId } from './snake'
import { isSteered } from './standing'
import type { Round } from './state'

/** What a rule can react to. It names snakes by id, so that copies of a round can share it. */
export interface Happening {
  readonly event: EventName
  /** NO_SNAKE where there is none. */
  readonly me: SnakeId
  readonly other: SnakeId
  readonly cell: Cell
  readonly value: number
  /** The indices of what it is about. */
  readonly food: number | undefined
  readonly zone: number | undefined
  readonly power: number | undefined
}

export type Particulars = Partial<Omit<Happening, 'event' | 'me'>>

const NONE: Particulars = {}

export function happeningOf(event: EventName, me: Snake | undefined, particulars = NONE): Happening {
  const { other = NO_SNAKE, cell = me ? headOf(me.body) : NO_CELL, value = 0, food, zone, power } = particulars
  return { event, me: me ? me.id : NO_SNAKE, other, cell, value, food, zone, power }
}

/** Keeps it for the rules, if any listens. Events happen only to the snakes that seats steer, or to nobody. */
export function notice(round: Round, event: EventName, me: Snake | undefined, particulars?: Particulars): void {
  if (round.program.hears[event] && (!me || isSteered(round, me)))
    round.happenings.push(happeningOf(event, me, particulars))
}
