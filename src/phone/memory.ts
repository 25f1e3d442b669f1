type Key = 'token' | 'style'

const held: Partial<Record<Key, string>> = {}

/** A browser that blocks cookies throws at any use of its storage, and then a reload forgets. */
export function recall(key: Key): string {
  try {
    return held[key] ?? localStorage.getItem(key) ?? ''
  } catch {
    return ''
  }
}

export function remember(key: Key, value: string): void {
  held[key] = value
  try {
    localStorage.setItem(key, value)
  } catch {
    // It is held until the page goes.
  }
}
