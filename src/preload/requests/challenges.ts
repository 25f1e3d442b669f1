export type ChallengeRequests = Record<never, never>

export const CHALLENGE_REQUESTS: Record<keyof ChallengeRequests, true> = {}
