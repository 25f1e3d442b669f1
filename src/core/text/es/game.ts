import type { game as english } from '../en/game'

export const game: typeof english = {
  gears: { turbo: 'Turbo', normal: 'Normal', slow: 'Lento', stop: 'Alto', reverse: 'Reversa' },
}
