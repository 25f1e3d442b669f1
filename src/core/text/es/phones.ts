import type { phones as english } from '../en/phones'

export const phones: typeof english = {}
