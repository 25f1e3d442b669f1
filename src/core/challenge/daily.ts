import type { Arena } from '../arena/arena'
import { createCrew, playTick } from '../bots/crew'
import { createChance, drawFrom } from '../chance'
import { createRound } from '../engine/match/round'
import { createSetup, keepsOwnArena } from '../engine/state/setup'
import type { ArenaEntry, Library, ModeEntry } from '../rules/library'
import type { Mode } from '../rules/read'
import { withTwists } from '../rules/twist'
import type { Who } from '../rules/vocabulary'
import { seedOfDay } from '../stats/day'
import { TICKS_AT_A_TIME, type Work } from '../work'
import { setupFor, type Level } from './level'
import { featOf, marksFrom, type Feat } from './medals'
import { DAILY_ID } from './progress'

const SECONDS = 60
export const DAILY_GOAL = 'Score all you can in a minute'
/** With fewer points to be had, the medals would lie too close together. */
const LEAST_PAR = 12
const MOST_DRAWS = 50
const DAY_MS = 86_400_000
/** The targets and the powers that are about other snakes. */
const RIVAL_TARGETS: Who[] = ['other', 'rivals', 'smallest', 'largest', 'leader', 'last']
const RIVAL_POWERS = ['fangs', 'ghost']

function bundled(entries: ModeEntry[]): Mode[] {
  return entries.flatMap(({ origin, mode }) => (origin === 'bundled' && mode ? [mode] : []))
}

/** Wild snakes would take the bots seconds to play through. */
function suitsOne({ rules }: Mode): boolean {
  return rules.min_players === 1 && rules.wild.count === 0 && !keepsOwnArena(rules) && !rules.on?.some(({ win }) => win)
}

function needsRivals({ rules: { food, on = [] } }: Mode): boolean {
  const powers = [...food, ...on].flatMap(({ give }) => give ?? [])
  return (
    on.some(({ who }) => who && RIVAL_TARGETS.includes(who)) || powers.some((power) => RIVAL_POWERS.includes(power))
  )
}

/** A minute alone for points. The mode's own goals are left out, and a crash costs only time. */
function againstTheClock({ rules, lines }: Mode, arena: Arena): Mode {
  const { remains, wins } = rules.round
  const round = { remains, wins, time_limit_s: SECONDS, close_in_s: 0, win_size: 0 }
  return {
    lines,
    arenas: [arena],
    rules: {
      ...rules,
      max_players: 1,
      arena: { name: arena.id },
      snakes: { ...rules.snakes, lives: 'unlimited' },
      round: { ...round, goal: DAILY_GOAL, ends: 'last-crash', rank_by: 'score' },
    },
  }
}

/** Named for its parts, and described by its twist. */
function titleFor({ rules: mode }: Mode, arena: ArenaEntry, { rules: twist }: Mode): Partial<Mode['rules']> {
  return { name: [mode.name, arena.name, twist.name].join(' · '), description: twist.description }
}

function* featOfBot(level: Level, skill?: 'hard'): Work<Feat | undefined> {
  const setup = setupFor(level, 1)
  const [round, crew] = [createRound(setup), createCrew(setup.seed, { 1: skill })]
  while (!round.outcome) {
    playTick(round, crew)
    if (round.tick % TICKS_AT_A_TIME === 0) yield
  }
  return featOf(round)
}

/** The same for everybody on a date. Gold is what a hard bot scores, and doing nothing earns no medal. */
export function* dailyChallenge(day: string, { modes, twists, arenas }: Library): Work<Level> {
  const chance = createChance(seedOfDay(day))
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const mode = drawFrom(chance, bundled(modes).filter(suitsOne))
    const [arena, twist] = [drawFrom(chance, arenas), drawFrom(chance, bundled(twists))]
    const twisted = !needsRivals(twist) && withTwists(againstTheClock(mode, arena), [twist])
    if (!twisted || createSetup(twisted, { seats: [{ seat: 1 }], seed: 0 }).arenas.length === 0) continue

    const level = { id: DAILY_ID, mode: twisted, day }
    const par = yield* featOfBot(level, 'hard')
    if (!par || par.score < LEAST_PAR) continue
    const challenge = { by: 'score' as const, ...marksFrom({ by: 'score' }, par) }
    if (((yield* featOfBot(level))?.score ?? 0) >= challenge.bronze) continue
    return { ...level, mode: { ...twisted, rules: { ...twisted.rules, ...titleFor(mode, arena, twist), challenge } } }
  }
  throw new Error(`The bundled modes, arenas and twists make no challenge for ${day}.`)
}

/** Days in a row with a medal, up to today or, while today is still to be played, up to yesterday. */
export function streakOn(today: string, days: readonly string[]): number {
  const won = new Set(days.map((day) => Date.parse(day) / DAY_MS))
  const last = Date.parse(today) / DAY_MS - (days.includes(today) ? 0 : 1)
  let streak = 0
  while (won.has(last - streak)) streak++
  return streak
}
