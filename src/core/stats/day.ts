export const DAILY_MODE_ID = 'bundled/classic.toml'

/** The date where the player is, as `2026-12-25`. */
export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

/** The date's digits: 20261225. */
export function seedOfDay(day: string): number {
  return Number(day.replaceAll('-', ''))
}
