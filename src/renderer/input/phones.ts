import { signal, type Signal } from '@preact/signals'
import type { Language } from '../../core/languages'
import type { PhoneGuest, PhoneNews, PhonesDoor, PhoneView } from '../../core/lobby/phone-link'
import type { PersonId } from '../../core/people/person'
import type { KeyRole } from '../../core/stored/settings'
import { loadCatalogue } from '../../core/text/catalogue'
import type { Controller } from './controller'
import { seating } from './seating'

const LABELS: Record<KeyRole, string> = { up: '↑', left: '←', down: '↓', right: '→', gearUp: '+', gearDown: '−' }

type Question = Extract<PhoneNews, { options: string[] }>
export type PhoneNote = Exclude<PhoneNews, Question> | (Question & { onPick(index: number): void })

/** One phone. It outlasts its link, and so stays its owner's. */
export class Phone implements Controller {
  readonly standsAlone = true
  readonly id: number
  /** Its owner's, as soon as that has loaded, and the game's until then. */
  readonly language: Signal<Language>
  readonly link: Signal<PhoneGuest['link']>
  /** A question or a refusal about its joining. */
  readonly note = signal<PhoneNote | undefined>(undefined)
  /** The twists that its owner may pick from. */
  readonly offer = signal<PhoneNote | undefined>(undefined)
  readonly tap = signal<PhoneView['tap']>(undefined)

  constructor({ id, language, link }: PhoneGuest, loaded: Language) {
    this.id = id
    this.language = signal(loaded)
    void loadCatalogue(language).then(() => (this.language.value = language))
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
}

/** Those that have joined, with or without a seat. One that the host removes leaves the list, and is lost for good. */
export const phones = signal<readonly Phone[]>([])
export const phonesDoor = signal<PhonesDoor>({ state: 'closed' })

export function phoneOf(person: PersonId | undefined): Phone | undefined {
  return phones.value.find((phone) => phone === seating.controllerOf(person))
}
