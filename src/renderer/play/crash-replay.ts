import { copyRound, type Round } from '../../core/engine/state'
import { TICKS_PER_SECOND } from '../../core/engine/time'
import { currentLog, type Recording } from '../../core/replay/recording'
import { advanceByScript, parseScript, type Script } from '../../core/replay/script'
import { TickClock, type Emit, type Frame, type Show } from './show'

const LEAD_IN_TICKS = 0.7 * TICKS_PER_SECOND
const COPY_EVERY_TICKS = LEAD_IN_TICKS / 2
const SLOW_MOTION = 0.35
const LINGER_MS = 900

/** Copies of a round's last moments, so that showing its end again costs the same however long it was. */
export class RecentPast {
  private copies: Round[] = []

  /** Call it after every tick. */
  note(round: Round): void {
    if (this.copies[0]?.number !== round.number) this.copies = [copyRound(round)]
    else if (round.tick % COPY_EVERY_TICKS === 0) this.copies = [...this.copies.slice(-2), copyRound(round)]
  }

  get oldest(): Round {
    return copyRound(this.copies[0])
  }
}

/** The end of the round just played, again in slow motion. */
export class CrashReplay implements Show {
  private readonly round: Round
  private readonly script: Script
  private readonly clock = new TickClock()
  private lingeredMs = 0

  constructor(recording: Recording, past: RecentPast) {
    this.script = parseScript(currentLog(recording).commands)
    this.round = past.oldest
    while (this.round.tick < recording.match.round.tick - LEAD_IN_TICKS) advanceByScript(this.round, this.script)
  }

  advance(realMs: number, emit: Emit): Frame {
    const { round, clock, script } = this
    const elapsedMs = realMs * SLOW_MOTION
    if (round.outcome) this.lingeredMs += realMs
    clock.run(round, elapsedMs, () => {
      const events = advanceByScript(round, script).filter(({ type }) => type !== 'round-over')
      emit(events, round)
    })
    return { round, fraction: clock.fraction, elapsedMs, running: this.lingeredMs < LINGER_MS }
  }
}
