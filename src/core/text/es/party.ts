import type { party as english } from '../en/party'

export const party: typeof english = { heading: 'Fiesta' }
