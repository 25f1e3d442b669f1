export type PhoneRequests = Record<never, never>
export type PhoneAnnouncements = Record<never, never>

export const PHONE_REQUESTS: Record<keyof PhoneRequests, true> = {}
