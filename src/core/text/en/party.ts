export const party = { heading: 'Party' }
