import { signal, type Signal } from '@preact/signals'
import { createCrew, type Crew } from '../../core/bots/crew'
import type { RoundEvent } from '../../core/engine/events'
import { matchWinners, type Match } from '../../core/engine/match'
import { hasOneSide } from '../../core/engine/outcome'
import {
  recordNextRound,
  recordTick,
  resumeRecording,
  startRecording,
  type Recording,
} from '../../core/replay/recording'
import type { Press } from '../input/handlers'
import { settings } from '../services/settings'
import { sound } from '../services/sound'
import { CrashReplay } from './crash-replay'
import { Hands } from './hands'
import { hudFigures, refreshed, type HudFigures } from './hud-figures'
import { isContinued, type MatchPlan } from './plan'
import { TickClock, type Emit, type Frame, type Show } from './show'

export type Phase = 'countdown' | 'play' | 'ending' | 'crash-replay' | 'round-result' | 'match-result'

const COUNT_FROM = 3
const COUNT_MS = 750
/** To see how the round ended before anything covers it. */
const ENDING_MS = 900
const HURRY = 4
/** Of each frame, while skipping to the result. */
const SKIP_SLICE_MS = 10

function recordingFor({ setup, resume }: MatchPlan): Recording {
  if (!resume) return startRecording(setup)
  return 'recording' in resume ? resume.recording : resumeRecording(resume.replay, resume.until)
}

/** A match from its first countdown to its result. */
export class Session implements Show {
  readonly recording: Recording
  readonly hands: Hands
  readonly hud: Signal<HudFigures>
  readonly phase = signal<Phase>('countdown')
  readonly paused = signal(false)
  readonly count = signal(0)
  /** No person is left in the round, so Enter skips the rest. */
  readonly skippable = signal(false)
  private readonly crew: Crew
  private readonly clock = new TickClock()
  private phaseMs = 0
  private skipping = false
  private crashReplay: CrashReplay | undefined

  constructor(
    readonly plan: MatchPlan,
    private readonly react: (event: RoundEvent) => void,
  ) {
    const { setup, details } = plan
    this.recording = recordingFor(plan)
    this.hands = new Hands(this.recording, details.players)
    this.crew = createCrew(setup.seed, Object.fromEntries(details.players.map(({ seat, bot }) => [seat, bot])))
    this.hud = signal(hudFigures(this.match.round))
    this.paused.value = isContinued(plan)
    if (this.match.round.outcome) this.showResult()
  }

  get match(): Match {
    return this.recording.match
  }

  press(press: Press): void {
    if (this.phase.value === 'play') this.hands.steer(press)
    if (this.phase.value === 'countdown') this.hands.wish(press)
  }

  /** What Enter or a click does outside the menus. */
  skip(): void {
    const phase = this.phase.value
    if (phase === 'play') this.skipping = this.skippable.value
    if (phase === 'ending' || phase === 'crash-replay') this.showResult()
  }

  nextRound(): void {
    if (matchWinners(this.match)) return this.enter('match-result')
    recordNextRound(this.recording)
    this.hud.value = hudFigures(this.match.round)
    this.enter('countdown')
  }

  pause(): void {
    this.paused.value = true
    this.skipping = false
  }

  resume(): void {
    this.paused.value = false
    if (this.phase.value === 'play' || this.phase.value === 'countdown') this.enter('countdown')
  }

  advance(realMs: number, emit: Emit): Frame {
    const elapsedMs = this.paused.value ? 0 : realMs
    this.phaseMs += elapsedMs
    if (this.crashReplay) {
      const frame = this.crashReplay.advance(elapsedMs, emit)
      if (!frame.running) this.showResult()
      return { ...frame, running: !this.paused.value }
    }
    if (!this.paused.value) this.runPhase(elapsedMs, emit)
    const running = !this.paused.value && !this.phase.value.endsWith('result')
    const live = running && this.phase.value === 'play'
    return { round: this.match.round, fraction: this.clock.fraction, elapsedMs, running, live }
  }

  private enter(phase: Phase): void {
    this.phase.value = phase
    this.phaseMs = this.count.value = 0
    this.skipping = this.skippable.value = false
    this.crashReplay = phase === 'crash-replay' ? new CrashReplay(this.recording) : undefined
  }

  private showResult(): void {
    this.enter(hasOneSide(this.match.round) ? 'match-result' : 'round-result')
  }

  private runPhase(elapsedMs: number, emit: Emit): void {
    if (this.phase.value === 'countdown') this.countDown()
    else if (this.phase.value === 'play') this.play(elapsedMs, emit)
    else if (this.phase.value === 'ending' && this.phaseMs >= ENDING_MS) {
      if (settings.value.crashReplay && this.match.round.outcome?.reason === 'crash') this.enter('crash-replay')
      else this.showResult()
    }
  }

  private countDown(): void {
    const count = COUNT_FROM - Math.floor(this.phaseMs / COUNT_MS)
    if (count > 0 && count === this.count.value) return
    sound.cue(count > 0 ? 'count' : 'go')
    this.count.value = count
    if (count > 0) return
    this.enter('play')
    this.hands.grantWishes()
  }

  private tick(): readonly RoundEvent[] {
    const events = recordTick(this.recording, this.crew)
    for (const event of events) this.react(event)
    return events
  }

  private play(elapsedMs: number, emit: Emit): void {
    const { round } = this.match
    if (this.skipping) {
      for (const until = performance.now() + SKIP_SLICE_MS; !round.outcome && performance.now() < until;) this.tick()
    } else {
      const hurry = this.skippable.value && this.hands.people.length > 0 ? HURRY : 1
      this.clock.run(round, (elapsedMs * hurry * this.plan.details.speed) / 100, () => emit(this.tick(), round))
    }
    this.hud.value = refreshed(this.hud.value, round)
    this.skippable.value = !this.hands.anyIn
    if (round.outcome && this.skipping) this.showResult()
    else if (round.outcome) this.enter('ending')
  }
}
