export const phones = {}
