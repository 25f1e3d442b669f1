import { signal, type Signal } from '@preact/signals'
import { bestAt, runToRace, sentRunToBeat, withRun } from '../../core/challenge/bests'
import { meaningOf, seedOf, type Level } from '../../core/challenge/level'
import { beats, featOf, medalFor, type Feat, type Medal } from '../../core/challenge/medals'
import type { Best, Progress, SentRun } from '../../core/challenge/progress'
import { personIdOf, type Person } from '../../core/people/person'
import type { Replay } from '../../core/replay/replay'
import { peopleFor, rivalsAmong } from '../../core/rules/rivals'
import { composedName, retitled } from '../../core/rules/translations'
import { shortenedName } from '../../core/rules/twist'
import { SEATS } from '../../core/seats'
import type { LiveMatch } from './live-match'
import { planMatch, type MatchPlan } from './plan'

const FAILURES_BEFORE_HELP = 3

/** By level, since the launch. */
const failures = new Map<string, number>()

/** All that a visit needs from outside. */
export interface VisitHost {
  /** Those who would play now, in the order of their snakes. There may be too few. */
  people(): Person[]
  progress(): Progress
  saveProgress(progress: Progress): void
  /** Given if the level is being tried out in the workshop. A win then goes here, and is not stored. */
  trials?: Signal<Progress>
}

/** A try that won. */
export interface Win {
  feat: Feat
  medal?: Medal
  /** The best run before it, and whether this one beat it. */
  earlier?: Best
  isBest: boolean
  /** The run that someone sent, if this one has just beaten it. */
  beaten?: SentRun
  progressBefore: Progress
}

/** Always at the level's own speed. The people bring their pace and help. */
function planTry(level: Level, people: Person[], isTrial: boolean): MatchPlan {
  const { rules } = level.mode
  const count = Math.max(people.length, peopleFor(rules).fewest) + (rules.rival?.length ?? 0)
  const rivals = rivalsAmong(rules, count)
  // Simple steering has no gears, and a level may need them.
  const geared = people.map((each): Person => (each.steering === 'simple' ? { ...each, steering: 'compass' } : each))
  // The daily challenge is named for three things, which may be more than a replay has room for.
  const title = composedName([rules], ([name]) => shortenedName(name))
  return planMatch({
    modeId: level.id,
    mode: { ...level.mode, rules: retitled(rules, title) },
    seats: SEATS.slice(0, count).map((seat) => ({ seat, person: geared.at(seat - 1), bot: rivals[seat] })),
    seed: seedOf(level),
    wins: 1,
    challenge: true,
    ...(isTrial && { trial: true }),
  })
}

/**
 * One try after another at a level, each a match of its own. They share one id, so that the history gets a single row
 * for all of them: the best win or, until there is one, the latest loss.
 */
export class LevelVisit {
  /** Of the present try. */
  readonly plan: Signal<MatchPlan>
  /** Set once the present try has been won. */
  readonly win = signal<Win | undefined>(undefined)
  /** The run whose ghost goes along with the present try. */
  raced: Best | SentRun | undefined
  private id: string | undefined
  private keptFeat: Feat | undefined
  private settled: LiveMatch | undefined

  constructor(
    readonly level: Level,
    private readonly host: VisitHost,
    /** A solution to show before the first try. */
    solution?: string[],
  ) {
    this.plan = signal(this.planNext(solution))
  }

  /** Ends this try for a new one, or for a demonstration of the solution. Giving up counts as a failure. */
  restart({ match: { round }, demonstration }: LiveMatch, solution?: string[]): void {
    if (round.tick > 0 && !round.outcome && !demonstration) this.countFailure()
    this.win.value = undefined
    this.plan.value = this.planNext(solution)
  }

  /** Call it when people come or go. Someone who comes in the middle of a try waits for the next. */
  reseat(live: LiveMatch): void {
    const present = this.host.people().map(({ id }) => id)
    const playing = live.helm.people.flatMap(({ person }) => person ?? [])
    const hasLeft = playing.some((id) => !present.includes(id))
    if (hasLeft || (live.match.round.tick === 0 && String(playing) !== String(present))) this.restart(live)
  }

  /** Stores what a try has earned, once, as soon as it is over. Gives its win, if this call found one. */
  settle(live: LiveMatch): Win | undefined {
    const { round } = live.match
    if (!round.outcome || live.demonstration || live === this.settled) return undefined
    this.settled = live
    const [feat, terms] = [featOf(round), round.rules.challenge ?? {}]
    if (!this.keptFeat || (feat && beats(terms, feat, this.keptFeat))) {
      this.keptFeat = feat
      live.saver.end()
    }
    if (!feat) return void this.countFailure()

    const [progressBefore, { trials }] = [this.host.progress(), this.host]
    const earlier = trials ? undefined : bestAt(progressBefore, this.level, live.helm.people.length)
    const people = live.helm.people.map(personIdOf)
    const seats = live.plan.setup.seats.slice(0, people.length).map(({ pace, help }) => ({ pace, help }))
    const ghost = { engine: round.revision, commands: live.recording.snakes.map(({ commands }) => commands), seats }
    const after = withRun(trials?.value ?? progressBefore, this.level, people, feat, ghost)
    if (trials) trials.value = after
    else this.host.saveProgress(after)
    const beaten = this.raced && 'names' in this.raced && beats(terms, feat, this.raced) ? this.raced : undefined
    const isBest = !!earlier && beats(terms, feat, earlier)
    return (this.win.value = { feat, medal: medalFor(terms, feat), earlier, isBest, beaten, progressBefore })
  }

  /** Show me is offered after a few failures or a win, and to a level's author. The daily challenge is a contest. */
  get owesHelp(): boolean {
    const { level, host } = this
    if (level.day) return false
    return !!host.trials || !!this.bestFor(this.plan.value) || (failures.get(level.id) ?? 0) >= FAILURES_BEFORE_HELP
  }

  /** The commands that Show me plays: only once it is owed, and only if this replay solves the level. */
  solutionIn({ setup, rounds }: Replay): string[] | undefined {
    const [{ level }, plan] = [this, this.plan.value]
    // The file beside a level may be of an earlier version of it, or of something else.
    const recorded = { ...level, mode: { ...level.mode, rules: setup.rules, arenas: setup.arenas } }
    const isPlain = setup.seats.every(({ pace, help }) => pace === 100 && !help)
    const isAlike = isPlain && setup.seed === plan.setup.seed && setup.seats.length === plan.setup.seats.length
    const solves =
      this.owesHelp && isAlike && rounds[0].winners?.includes(1) && meaningOf(recorded) === meaningOf(level)
    return solves ? rounds[0].commands : undefined
  }

  private bestFor({ details }: MatchPlan): Best | undefined {
    return bestAt(this.host.progress(), this.level, details.players.filter(({ bot }) => !bot).length)
  }

  private countFailure(): void {
    failures.set(this.level.id, (failures.get(this.level.id) ?? 0) + 1)
  }

  private planNext(solution?: string[]): MatchPlan {
    // A solution's commands are timed for full pace and no help.
    const people = this.host.people().map((each): Person => (solution ? { ...each, pace: 100, assist: 'none' } : each))
    const plan = planTry(this.level, people, !!this.host.trials)
    const isComplete = people.length >= peopleFor(this.level.mode.rules).fewest
    const racing = [this.host.progress(), this.level, people] as const
    // In a puzzle, a ghost of the household's would give the answer away.
    const ahead = this.level.mode.rules.snakes.stepping ? undefined : runToRace(...racing)
    this.raced = isComplete && !solution ? (sentRunToBeat(...racing) ?? ahead) : undefined
    const details = { ...plan.details, id: (this.id ??= plan.details.id) }
    return { ...plan, details, solution, ghost: this.raced?.ghost }
  }
}
