import { en } from './en'
import { es } from './es'
import type { Language } from './languages'

/** All the text that a player reads. English gives the shape, and the type checker holds Spanish to it. */
export type Catalogue = typeof en

export const CATALOGUES: Record<Language, Catalogue> = { en, es }
