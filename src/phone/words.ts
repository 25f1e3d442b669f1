import { languageFor } from '../core/languages'
import { game as enGame } from '../core/text/en/game'
import { game as esGame } from '../core/text/es/game'
import { phonePage as en } from '../core/text/en/phones'
import { phonePage as es } from '../core/text/es/phones'

/** The phone's own, whatever the game's is. */
export const language = languageFor(navigator.languages)
export const words = { en: { ...en, colours: enGame.seats }, es: { ...es, colours: esGame.seats } }[language]
