export const clips = {}
