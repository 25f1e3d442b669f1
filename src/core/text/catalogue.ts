import type { Language } from '../languages'
import { en } from './en'
import { es } from './es'

/** All the text that a player reads. English gives the shape, and the type checker holds Spanish to it. */
export type Catalogue = typeof en

export const CATALOGUES: Record<Language, Catalogue> = { en, es }
