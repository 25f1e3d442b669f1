import type { Language } from '../../src/core/languages'
import type { Game } from './harness'
import type { Visit } from './tour'

/** From the title, and back to it. */
export async function party(_game: Game, _language: Language, _visit: Visit) {}
