import type { screens as english } from '../en/screens'

export const screens: typeof english = {}
