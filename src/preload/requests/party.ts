export type PartyRequests = Record<never, never>

export const PARTY_REQUESTS: Record<keyof PartyRequests, true> = {}
