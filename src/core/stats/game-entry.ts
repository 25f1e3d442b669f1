import { matchWinners, roundsWon, type Match } from '../engine/match/match'
import { sideOf, type MatchSetup } from '../engine/state/setup'
import { seatSize, seatState } from '../engine/state/standing'
import { replayOf, type Recording } from '../replay/recording'
import { ticksOf, type MatchDetails, type Replay } from '../replay/replay'
import { composedName } from '../rules/translations'
import type { GameEntry, MatchOutline } from '../stored/history'
import { arenaDigest, rulesDigest } from './digests'

export function matchOutlineOf(replay: Replay): MatchOutline {
  const { id, startedAt, day, players } = replay.details
  return {
    id,
    startedAt,
    ...(day && { day }),
    mode: composedName([replay.setup.rules], ([name]) => name),
    ticks: ticksOf(replay),
    rounds: replay.rounds.length,
    seats: players.map(({ steering, ...player }) => player),
  }
}

/** Only a person who plays alone, from the start and in earnest plays for a table. */
export function tableOf(
  { rules, arenas, seats }: MatchSetup,
  { players, takenOver, trial, challenge }: MatchDetails,
): GameEntry['table'] {
  if (players.length > 1 || players[0].bot || takenOver || trial || challenge) return undefined
  const [[arena], [{ pace, help }]] = [arenas, seats]
  return {
    rules: rulesDigest(rules),
    arena: arenaDigest(arena),
    arenaId: arena.id,
    pace,
    ...(help && { help }),
    ...(rules.option && { options: rules.option }),
  }
}

/** The seats that won, once the match is over. A party's round and a challenge are over after a draw too. */
export function finalWinners(match: Match, { partyRound, challenge }: MatchDetails): number[] | undefined {
  return partyRound || challenge ? match.round.outcome?.winners : matchWinners(match)
}

export function entryOf(recording: Recording, details: MatchDetails): GameEntry {
  const { match, chronicle } = recording
  const { players, twists, ...particulars } = details
  const outline = matchOutlineOf(replayOf(recording, details))
  const winners = finalWinners(match, details)
  const seats = outline.seats.map((player) => {
    const state = seatState(match.round, player.seat)
    return {
      ...player,
      score: chronicle.deeds[player.seat].points,
      length: state ? seatSize(match.round, state) : 0,
      roundsWon: roundsWon(match, player.seat),
      won: winners?.includes(player.seat) ?? false,
    }
  })
  const sides = new Set(match.setup.seats.map(sideOf)).size
  const table = winners && tableOf(match.setup, details)
  return { ...particulars, ...outline, finished: winners !== undefined, sides, seats, ...(table && { table }) }
}
