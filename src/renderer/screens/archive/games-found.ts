import { signal } from '@preact/signals'

/** Goes up when lost games have been found again, so that a screen that is open asks anew. */
export const gamesFound = signal(0)

window.viboras.on('gamesFound', () => gamesFound.value++)
