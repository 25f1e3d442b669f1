export type ClipRequests = Record<never, never>

export const CLIP_REQUESTS: Record<keyof ClipRequests, true> = {}
