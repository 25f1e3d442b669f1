import { signal, type Signal } from '@preact/signals'
import type { Language } from '../../core/languages'
import type { PhoneGuest, PhoneNews, PhonesDoor } from '../../core/lobby/phone-link'
import type { KeyRole } from '../../core/stored/settings'
import type { Controller } from './controller'

const LABELS: Record<KeyRole, string> = { up: '↑', left: '←', down: '↓', right: '→', gearUp: '+', gearDown: '−' }

export type PhoneNote =
  Exclude<PhoneNews, { kind: 'choose' }> | { kind: 'choose'; options: string[]; onPick(index: number): void }

/** One guest's phone. It outlasts its link, and so keeps its seat. */
export class Phone implements Controller {
  readonly standsAlone = true
  readonly id: number
  readonly name: string
  readonly language: Language
  readonly link: Signal<PhoneGuest['link']>
  readonly note = signal<PhoneNote | undefined>(undefined)

  constructor({ id, name, language, link }: PhoneGuest) {
    this.id = id
    this.name = name
    this.language = language
    this.link = signal(link)
  }

  get isConnected(): boolean {
    return this.link.value !== 'lost'
  }

  labelOf(role: KeyRole): string {
    return LABELS[role]
  }

  /** A phone's motor has one strength, so a weak rumble is a shorter one. */
  rumble(strength: number, durationMs: number): void {
    void window.viboras.buzzPhone(this.id, Math.round(strength * durationMs))
  }

  /** It stays on the phone until another takes its place, or a choice is made. */
  tell(note: PhoneNote | undefined): void {
    this.note.value = note
  }
}

/** Those that have joined, with or without a seat. One that the host removes leaves the list, and is lost for good. */
export const phones = signal<readonly Phone[]>([])
export const phonesDoor = signal<PhonesDoor>({ state: 'closed' })
