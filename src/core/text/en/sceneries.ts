export const sceneries = {}
