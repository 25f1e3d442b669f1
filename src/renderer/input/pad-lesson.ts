import { signal } from '@preact/signals'
import { PAD_CONTROLS, type PadControl, type PadLayout, type PadSource } from '../../core/stored/pad-layout'

/** A pad with few buttons can do without these. */
const OPTIONAL: readonly PadControl[] = ['back', 'pause', 'gearUp', 'gearDown']

const isSame = (a: PadSource, b: PadSource): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Learns a pad's layout by asking for each control in turn. */
export class PadLesson {
  readonly layout = signal<PadLayout>({})
  readonly step = signal(0)
  /** Each answer is let go before the next counts, as is the press that began the lesson. */
  private isAtRest = false

  /** None once all have been asked for. */
  get asked(): PadControl | undefined {
    return PAD_CONTROLS.at(this.step.value)
  }

  get maySkip(): boolean {
    return OPTIONAL.some((each) => each === this.asked)
  }

  /** Takes each reading of the pad, and tells whether the lesson is over. The confirming button skips. */
  follow(sources: readonly PadSource[]): boolean {
    const { asked, isAtRest } = this
    this.isAtRest = sources.length === 0
    if (!asked) return this.isAtRest
    const source = sources.at(0)
    if (!source || !isAtRest) return false
    const owner = PAD_CONTROLS.find((each) => this.layout.value[each]?.some((known) => isSame(known, source)))
    if (!owner) this.layout.value = { ...this.layout.value, [asked]: [source] }
    if (!owner || (owner === 'confirm' && this.maySkip)) this.step.value++
    return false
  }
}
