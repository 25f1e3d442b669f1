import type { workshop as english } from '../en/workshop'

export const workshop: typeof english = {}
