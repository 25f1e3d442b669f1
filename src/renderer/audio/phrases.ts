import type { Cue } from './sound'
import type { Note, Phrase } from './synth'

type Wave = Note['wave']

function slide(wave: Wave, pitch: number, slideTo: number, seconds: number, gain: number, after = 0): Note {
  return { wave, pitch, slideTo, seconds, gain, after }
}

/** Notes `gap` seconds apart; the last rings on for `ring`. */
function tune(wave: Wave, pitches: number[], gap: number, gain: number, ring = gap * 2): Note[] {
  const last = pitches.length - 1
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    after: index * gap,
    seconds: index < last ? gap * 1.5 : ring,
    gain,
  }))
}

export const CUES: Record<Cue, Phrase> = {
  move: [slide('sine', 19, 19, 0.05, 0.16)],
  confirm: tune('triangle', [12, 19], 0.06, 0.28),
  back: tune('triangle', [12, 5], 0.06, 0.24),
  join: [...tune('triangle', [0, 7, 12], 0.06, 0.3, 0.25), slide('sine', 24, 24, 0.25, 0.1, 0.12)],
  count: [slide('square', 7, 7, 0.16, 0.13)],
  go: [slide('square', 19, 19, 0.45, 0.13), slide('triangle', 12, 12, 0.45, 0.22)],
  'match-won': [
    ...tune('square', [0, 4, 7, 12, 7, 12, 16], 0.12, 0.11, 0.9),
    ...tune('triangle', [-12, -5, 0], 0.36, 0.3, 0.9),
  ],
  record: [
    ...tune('sine', [12, 16, 19, 24, 28, 31, 36], 0.07, 0.24, 0.7),
    ...tune('triangle', [0, 12], 0.42, 0.25, 0.7),
  ],
}

export const EATING = {
  standard: [slide('triangle', 7, 19, 0.11, 0.42), slide('noise', 36, 30, 0.04, 0.25)],
  reserved: tune('triangle', [12, 16], 0.055, 0.36, 0.14),
  boost: [...tune('triangle', [7, 12, 16, 19, 24], 0.045, 0.32, 0.25), slide('noise', 36, 30, 0.05, 0.25)],
  turbo: tune('square', [19, 24, 31], 0.04, 0.12, 0.16),
  reverse: tune('square', [24, 17, 24], 0.065, 0.12),
  shrink: tune('sine', [19, 14, 9, 4], 0.055, 0.36),
  egg: [slide('sine', -5, 9, 0.1, 0.45), slide('sine', 0, 14, 0.12, 0.4, 0.1)],
} satisfies Record<string, Phrase>

export const SHIFTING = {
  turbo: [slide('sawtooth', -12, 14, 0.32, 0.18), slide('noise', 20, 48, 0.35, 0.35)],
  normal: [slide('triangle', 0, 5, 0.07, 0.24)],
  slow: [slide('triangle', 0, -7, 0.15, 0.28)],
  stop: [slide('noise', 44, 26, 0.14, 0.35), slide('square', -12, -17, 0.09, 0.12)],
  reverse: [slide('sawtooth', 14, -5, 0.12, 0.16), slide('sawtooth', -5, 19, 0.16, 0.16, 0.11)],
} satisfies Record<string, Phrase>

export const HAPPENINGS = {
  crashed: [
    slide('noise', 30, -6, 0.45, 0.9),
    slide('sine', -7, -30, 0.3, 0.5),
    ...tune('square', [0, -5, -10, -15], 0.07, 0.08),
  ],
  'seat-out': [slide('triangle', 0, -1, 0.18, 0.25, 0.35), slide('triangle', -3, -8, 0.4, 0.25, 0.53)],
  blocked: [slide('square', -14, -19, 0.07, 0.18)],
  escaped: [slide('sine', 14, 28, 0.13, 0.2)],
  returned: tune('sine', [0, 7, 12, 19], 0.07, 0.3, 0.25),
  'taken-over': tune('square', [7, 7, 14], 0.08, 0.12, 0.2),
  'egg-laid': [slide('sine', 10, -7, 0.12, 0.35, 0.22)],
  hatched: [
    slide('noise', 42, 42, 0.04, 0.4),
    slide('sine', 26, 33, 0.07, 0.2, 0.06),
    slide('sine', 26, 35, 0.09, 0.2, 0.16),
  ],
  'monster-contact': [slide('sawtooth', -17, -22, 0.2, 0.16), slide('sawtooth', -16, -23, 0.2, 0.12)],
  'food-appeared': [slide('sine', 24, 31, 0.09, 0.1)],
  'food-expired': [slide('sine', 22, 8, 0.18, 0.12)],
  'walls-warning': tune('sawtooth', [9, 3, 9, 3, 9, 3], 0.2, 0.13, 0.3),
  'ring-closed': [slide('noise', -2, -18, 0.35, 0.9), slide('triangle', -19, -29, 0.35, 0.45)],
  won: [...tune('triangle', [0, 4, 7, 12], 0.1, 0.32, 0.55), slide('square', 16, 16, 0.55, 0.07, 0.3)],
  drawn: tune('triangle', [7, 5, 2, 0], 0.15, 0.28, 0.45),
} satisfies Record<string, Phrase>
