/** The share of the screen's resolution while frames are late: a quarter of the pixels. */
const LOWER = 0.5
/** Frames are judged by their mean length over this long, so that one hitch changes nothing. */
const SPELL_MS = 1000
/** A television at 50 Hz is still on time. */
const LATE_MS = 20.5
/** So long a frame is a stall of the machine, and says nothing of the drawing. */
const STALL_MS = 100
/** Frames differ in earnest by this factor. */
const CLEARLY = 1.1
/** In spells: how long until the full resolution is tried again, and what multiplies that each time that it is late. */
const WAIT = { first: 5, growth: 4, forgottenAfter: 60 }

/** Chooses the arena's resolution from the pace of its frames. */
export class Resolution {
  share = 1
  private spell = { ms: 0, frames: 0 }
  /** Since the share last changed. The very first is not judged, since it compiles shaders and paints every picture. */
  private spells = -1
  private wait = WAIT.first / WAIT.growth
  /** The mean frame that lowered the resolution. */
  private fullMs = 0
  /** A pace that lowering did nothing for, such as that of a screen at 30 Hz. */
  private usualMs = 0

  count(frameMs: number): void {
    if (frameMs >= STALL_MS) return
    const { spell } = this
    spell.frames++
    if ((spell.ms += frameMs) < SPELL_MS) return
    this.spell = { ms: 0, frames: 0 }
    if (++this.spells === 0) return
    const share = this.share === 1 ? this.afterFull(spell.ms / spell.frames) : this.afterLower(spell.ms / spell.frames)
    if (share !== this.share) this.spells = 0
    this.share = share
  }

  private afterFull(meanMs: number): number {
    if (meanMs <= LATE_MS) this.usualMs = 0
    if (meanMs <= Math.max(LATE_MS, CLEARLY * this.usualMs)) return 1
    this.fullMs = meanMs
    this.wait = this.spells > WAIT.forgottenAfter ? WAIT.first : this.wait * WAIT.growth
    return LOWER
  }

  private afterLower(meanMs: number): number {
    if (this.spells === 1 && CLEARLY * meanMs > this.fullMs) {
      this.usualMs = Math.max(meanMs, this.fullMs)
      return 1
    }
    return meanMs <= LATE_MS && this.spells >= this.wait ? 1 : LOWER
  }
}
