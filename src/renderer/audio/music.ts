import { sizeOf, WILD } from '../../core/engine/snake'
import { isIn } from '../../core/engine/standing'
import type { Round } from '../../core/engine/state'
import { TICKS_PER_SECOND } from '../../core/engine/time'
import type { Note, Phrase } from './synth'

/** A time limit or the closing walls are felt this many seconds ahead. */
const LOOMING_SECONDS = 20
/** A size to reach is felt from this share of it. */
const LOOMING_SIZE = 0.6
/** When only two sides are left of more. */
const FINAL_DUEL = 0.65

/** From 0, to 1 when the round is about to end. */
export function tensionOf({ rules, tick, snakes, seats }: Round): number {
  const { ends, time_limit_s, close_in_s, win_size } = rules.round
  const deadline = Math.min(time_limit_s || Infinity, close_in_s || Infinity)
  const byTime = 1 - (deadline - tick / TICKS_PER_SECOND) / LOOMING_SECONDS
  const largest = Math.max(0, ...snakes.filter(({ alive, seat }) => alive && seat !== WILD).map(sizeOf))
  const bySize = win_size > 0 ? (largest / win_size - LOOMING_SIZE) / (1 - LOOMING_SIZE) : 0
  const sidesOf = (some: typeof seats): number => new Set(some.map(({ side }) => side)).size
  const isDuel = ends === 'last-standing' && sidesOf(seats.filter(isIn)) === 2 && sidesOf(seats) > 2
  return Math.min(1, Math.max(isDuel ? FINAL_DUEL : 0, byTime, bySize))
}

/** A step is a quaver: 104 beats a minute at ease, 152 at the end. */
export const stepSeconds = (tension: number): number => 30 / (104 + 48 * tension)

const STEPS_PER_BAR = 8
/** Am, F, C, G, Am, F, Dm, E: a bar each. */
const CHORDS = [
  [-3, 0, 4],
  [-7, -3, 0],
  [0, 4, 7],
  [-5, -1, 2],
  [-3, 0, 4],
  [-7, -3, 0],
  [-10, -7, -3],
  [-8, -4, -1],
]
/** Which note of the chord the tune takes on each step of two bars; -1 rests. */
const TUNE = [2, -1, 1, 2, -1, 0, 1, -1, 0, -1, 2, -1, 1, 2, -1, 1]
/** Three, three and two quavers. */
const BASS_STEPS = [0, 3, 6]

/** With tension the bass fills in, then a hi-hat and a high pulse join. */
export function musicAt(step: number, tension: number): Phrase {
  const beat = step % STEPS_PER_BAR
  const chord = CHORDS[Math.floor(step / STEPS_PER_BAR) % CHORDS.length]
  const sung = TUNE[step % TUNE.length]
  const notes: Note[] = []
  if (BASS_STEPS.includes(beat) || tension > 0.6) {
    notes.push({ wave: 'triangle', pitch: chord[beat === 6 ? 2 : 0] - 12, seconds: 0.3, gain: 0.2 })
  }
  if (sung >= 0) notes.push({ wave: 'sine', pitch: chord[sung] + 12, seconds: 0.32, gain: 0.09 })
  if (beat % 4 === 2 || tension > 0.3) notes.push({ wave: 'noise', pitch: 52, seconds: 0.04, gain: 0.07 })
  if (tension > 0.8) {
    const after = stepSeconds(tension) / 2
    notes.push({ wave: 'square', pitch: chord[beat % 3] + 24, after, seconds: 0.07, gain: 0.025 })
  }
  return notes
}
