import { signal } from '@preact/signals'
import { boot } from './boot'

/** Whether the title offers to continue a party. */
export const partyWaits = signal(boot.partyWaits)
