import type { EventOf } from '../../core/engine/state/events'
import { canOutlast } from '../../core/lobby/survival'
import type { Wearer } from '../../core/people/colors'
import type { Player } from '../../core/replay/players'
import { foreseenWords, withValues, type Values } from '../../core/rules/braces'
import { foreseen } from '../../core/rules/opening'
import type { Rules } from '../../core/rules/schema'
import { CATALOGUES } from '../../core/text/catalogue'
import { colorNameIn } from '../../core/text/color-name'
import { localeOf } from '../../core/text/prose'
import { wordsOf } from '../../core/text/rule-words'
import { wearerOf, type Shown } from './cast'
import { titleOf } from './library'
import { language, text } from './settings'

export function colorNameOf(shown: Shown): string {
  return colorNameIn(text.value.game, wearerOf(shown))
}

/** Someone with no name goes by their colour. */
export function nameOf(players: readonly (Wearer & Pick<Player, 'name'>)[], seat: number): string {
  const player = players.find((each) => each.seat === seat)
  return player?.name || colorNameOf(player ?? seat)
}

export function crashSentence(players: readonly Player[], { seat, cause, by = 0 }: EventOf<'crashed'>): string {
  const { crashes, ownHatchling } = text.value.game
  return crashes[cause]({ who: nameOf(players, seat), other: by === seat ? ownHatchling : nameOf(players, by) })
}

/** `1:05`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** In local time. */
export function formatDate(iso: string, timeStyle?: 'short'): string {
  return new Date(iso).toLocaleString(localeOf(language.value), { dateStyle: 'medium', timeStyle })
}

/** In the author's words, if there are any. Without a round's `values`, its braces show what is known beforehand. */
export function ownGoalOf(rules: Rules, values?: Values, spoken = language.value): string {
  const goal = wordsOf(rules.round, 'goal', spoken)
  return goal && (values ? withValues(goal, values) : foreseenWords(rules, goal))
}

/** No sentence can be made from a formula, so without a `goal` the author's description says what wins. */
export function toldGoalOf(rules: Rules, spoken = language.value): string | false {
  return rules.round.win_when !== undefined && !rules.round.goal && titleOf(rules, spoken).description
}

/** How a mode is won, in one line. */
export function mainGoalOf(rules: Rules, spoken = language.value): string {
  return toldGoalOf(rules, spoken) || goalsOf(rules, undefined, spoken)[0]
}

/** How a mode is won, and then what else sets it apart. */
export function goalsOf(rules: Rules, values?: Values, spoken = language.value): string[] {
  const { round, snakes, monster, wild, max_players } = foreseen(rules)
  const words = CATALOGUES[spoken].lobby.goals
  const ranked = round.rank_by === 'score' || max_players === 1 ? words.score : words.largest
  const survival = canOutlast(rules)
  const own = ownGoalOf(rules, values, spoken)
  const hasTarget = round.win_when !== undefined || !!rules.round.win_score || round.time_up === 'lose'
  return [
    !!own && own,
    round.win_size > 0 && words.size({ size: round.win_size }),
    !!round.win_score && words.points({ score: round.win_score }),
    !own && survival && words.survive,
    !own && !hasTarget && (round.time_limit_s > 0 || !survival) && ranked,
    round.teams === 'together' && words.together,
    round.teams === 'pairs' && words.pairs,
    round.teams === 'one-against-all' && words.oneAgainstAll,
    round.time_limit_s > 0 && words.time({ clock: formatClock(round.time_limit_s) }),
    round.close_in_s > 0 && words.walls({ clock: formatClock(round.close_in_s) }),
    snakes.lives === 'unlimited' ? words.unlimitedLives : snakes.lives > 1 && words.lives({ lives: snakes.lives }),
    monster.length > 0 && words.monsters({ count: monster.length }),
    wild.count > 0 && words.wild({ count: wild.count }),
    !snakes.gears && words.noGears,
  ].filter((goal) => typeof goal === 'string')
}
