// What a phone, the main process and the game's page say to each other. A phone hears server-sent events and
// answers with POST requests, since some Safaris of iOS 26 never open a WebSocket to an address on a home network.
import type { Language } from '../languages'
import type { Wearer } from '../people/colors'
import type { Seat } from '../seats'
import type { KeyRole } from '../stored/settings'

/** No phone joins while so many are connected. One that has joined can always come back. */
export const MOST_PHONES = 12
/** With the lost ones. Beyond this, the phone that has been lost longest is forgotten. */
export const MOST_KNOWN_PHONES = 24
/** Both ends speak at least this often, and take the other for gone after so many beats of silence. */
export const BEAT_MS = 250
export const SILENT_BEATS = 6

/** Why the game hung up. */
export type Farewell = 'over' | 'full' | 'removed' | 'replaced' | 'stranger'

/** All that a phone can do in the game. With `sit` it asks to play under a name, which also corrects the name. */
export type PhoneInput =
  | { type: 'sit'; name: string }
  | { type: 'tap'; role: KeyRole }
  | { type: PhoneButton }
  | { type: 'pick'; index: number }

export type PhoneButton = 'pause' | 'proceed'

export type FromPhone =
  PhoneInput | { type: 'join'; name: string; language: Language } | { type: 'return'; token: string }

/** One request from a phone. With no messages it is a beat. */
export interface Post {
  messages: FromPhone[]
  /** How long the one before took to be answered. */
  tripMs: number
}

export const MOST_MESSAGES_A_POST = 16

/** A post goes in the query and not in a body, so that the whole request is one packet. */
export const queryOf = (post: Post): string => `?${encodeURIComponent(JSON.stringify(post))}`

/** Why someone is not let in: a round is being played, or the lobby or the party has no room. */
export const REFUSALS = ['later', 'lobby-full', 'party-full'] as const
export type Refusal = (typeof REFUSALS)[number]

/** Why a phone has no seat. A party's guest rests while others play, is away once they leave, or else watches. */
export const IDLE_KINDS = ['resting', 'away', 'watching', ...REFUSALS] as const

/** Why a phone must give a name again: it gave someone else's, or another phone has taken its person over. */
export const NAMING_KINDS = ['name-taken', 'moved'] as const

export type PhoneNews =
  | { kind: 'next'; seat: Seat }
  | { kind: (typeof IDLE_KINDS)[number] }
  | { kind: (typeof NAMING_KINDS)[number] }
  /** Twists to choose from, or people whom the phone may belong to. The index after the last means none of them. */
  | { kind: 'choose' | 'who'; options: string[] }
  /** Modes to vote among. */
  | { kind: 'vote'; options: string[] }

/** What a phone shows. */
export interface PhoneView {
  /** 0 for none. */
  seat: Seat
  /** What its snake wears, or will wear in the coming round. */
  wears?: Wearer
  /** Of its person, once it has one. */
  name?: string
  button?: PhoneButton
  news?: PhoneNews
  /** How the round in play is won, in the phone's language. */
  goal?: string
  /** In a mode with an action: what the button for a gear up does just now. */
  tap?: { does: string; isIdle: boolean }
}

export type ToPhone =
  | { type: 'line'; postTo: string }
  | { type: 'farewell'; why: Farewell }
  | { type: 'welcome'; token: string }
  | { type: 'view'; view: PhoneView }
  | { type: 'buzz'; ms: number }
  | { type: 'beat' }

export interface PhoneGuest {
  id: number
  language: Language
  link: 'good' | 'slow' | 'lost'
}

export interface NetworkAddress {
  address: string
  /** The system's name for it. */
  adapter: string
}

/** `addresses` are those that the host may choose from. */
export type PhonesDoor =
  | { state: 'closed' }
  | { state: 'no-network' }
  | { state: 'failed'; address: string; addresses: NetworkAddress[]; reason: string }
  | { state: 'open'; address: string; addresses: NetworkAddress[]; url: string }

export interface PhonesState {
  door: PhonesDoor
  guests: PhoneGuest[]
}
