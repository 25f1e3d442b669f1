import type { challenges as english } from '../en/challenges'

export const challenges: typeof english = {}
