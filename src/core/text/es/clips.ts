import type { clips as english } from '../en/clips'

export const clips: typeof english = {}
