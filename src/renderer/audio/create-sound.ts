import { createFatigue } from './fatigue'
import { musicAt, stepSeconds, tensionOf } from './music'
import { CUES } from './phrases'
import type { Sound } from './sound'
import { secondsOf, Synth, type Phrase, type Placing } from './synth'
import { pitchOfSeat, voiceOf } from './voices'

type Channel = 'effects' | 'music'

/** Music is booked this far ahead, so that a late frame does not make it stumble. */
const LOOKAHEAD_SECONDS = 0.12
/** A running context costs processor time even in silence, so it is suspended after this much. */
const SILENCE_MS = 700
/** More effects at once are only noise. It also bounds what piles up when no device takes the sound. */
const MOST_VOICES = 12
/** After the device fails, the game is silent for this long, so that a broken one is not opened on every frame. */
const RETRY_MS = 1000

/** Hearing is closer to the square than to the line. */
const gainOf = (percent: number): number => (percent / 100) ** 2

export function createSound(): Sound {
  const gains: Record<Channel, number> = { effects: 0, music: 0 }
  let output: { context: AudioContext; synth: Synth } | undefined
  /** When each effect that is playing ends, on the context's clock. */
  let endings: number[] = []
  let awakeUntilMs = 0
  let sleepTimer: ReturnType<typeof setTimeout> | undefined
  const fatigue = createFatigue()
  let step = 0
  let nextStepAt = 0

  function applyGains(): void {
    for (const channel of ['effects', 'music'] as const) if (output) output.synth[channel].gain.value = gains[channel]
  }

  function open(): NonNullable<typeof output> {
    if (!output) {
      const context = new AudioContext()
      context.addEventListener('error', () => setTimeout(() => discard(context), RETRY_MS), { once: true })
      output = { context, synth: new Synth(context) }
      applyGains()
    }
    return output
  }

  /** A context whose device has failed never sounds again. The next sound opens another, with a clock of its own. */
  function discard(context: AudioContext): void {
    clearTimeout(sleepTimer)
    output = sleepTimer = undefined
    endings = []
    nextStepAt = 0
    void context.close()
  }

  function play(phrase: Phrase, channel: Channel, placing: Placing): void {
    const { context, synth } = open()
    synth.play(phrase, synth[channel], placing)
    if (sleepTimer === undefined) void context.resume()
    awakeUntilMs = Math.max(awakeUntilMs, performance.now() + secondsOf(phrase) * 1000 + SILENCE_MS)
    clearTimeout(sleepTimer)
    sleepTimer = setTimeout(() => {
      sleepTimer = undefined
      void context.suspend()
    }, awakeUntilMs - performance.now())
  }

  function playEffect(phrase: Phrase, placing: Omit<Placing, 'at'>, room = MOST_VOICES): void {
    if (gains.effects === 0) return
    const at = open().context.currentTime
    endings = endings.filter((ending) => ending > at)
    if (endings.length >= room) return
    endings.push(at + secondsOf(phrase))
    play(phrase, 'effects', { ...placing, at })
  }

  return {
    configure({ effectsVolume, musicVolume, muted }) {
      gains.effects = muted ? 0 : gainOf(effectsVolume)
      gains.music = muted ? 0 : gainOf(musicVolume)
      applyGains()
    },
    show(events, round) {
      for (const event of events) {
        const voice = voiceOf(event, round)
        // Eating sets the gear to Normal, and the bite says enough.
        const isBite =
          event.type === 'gear-changed' &&
          events.some((each) => each.type === 'food-eaten' && each.snake === event.snake)
        const matters = event.type === 'crashed' || event.type === 'round-over'
        const phrase = voice && !isBite && fatigue(voice, performance.now() / 1000)
        if (phrase) playEffect(phrase, voice, matters ? MOST_VOICES : MOST_VOICES / 2)
      }
    },
    cue(cue, seat) {
      playEffect(CUES[cue], { transpose: pitchOfSeat(seat) })
    },
    accompany(round) {
      if (!round || round.outcome || gains.music === 0) return
      const now = open().context.currentTime
      if (nextStepAt > now + LOOKAHEAD_SECONDS) return
      const tension = tensionOf(round)
      const at = Math.max(now, nextStepAt)
      play(musicAt(step++, tension), 'music', { at })
      nextStepAt = at + stepSeconds(tension)
    },
  }
}
