import type { sceneries as english } from '../en/sceneries'

export const sceneries: typeof english = {}
