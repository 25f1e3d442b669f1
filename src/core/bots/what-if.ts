import type { Chance } from '../chance'
import type { Round } from '../engine/state'

/** A round on which a bot can try the rules' expressions, with its own generator, and leave the real one untouched. */
export function scratchRound(round: Round, chance: Chance): Round {
  return { ...round, chance, variables: round.variables.slice(), snakes: [...round.snakes], events: [] }
}
