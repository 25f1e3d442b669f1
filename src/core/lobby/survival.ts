import type { Rules } from '../rules/schema'

/** Whether a round can be won by being the last one left, which needs a way for the others to go out. */
export function canOutlast({ round, snakes, monster, max_players, on }: Rules): boolean {
  const canCrash =
    snakes.grace_ms !== 'forever' || monster.length > 0 || round.close_in_s > 0 || !!on?.some(({ crash }) => crash)
  const hasRivals = max_players > 1 && round.teams !== 'together'
  return canCrash && round.ends === 'last-standing' && hasRivals && snakes.lives !== 'unlimited'
}
