export const party = {}
