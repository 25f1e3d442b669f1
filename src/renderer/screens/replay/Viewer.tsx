import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { matchWinners } from '../../../core/engine/match'
import { hasOneSide } from '../../../core/engine/outcome'
import { TICKS_PER_SECOND } from '../../../core/engine/time'
import type { Playback } from '../../play/playback'
import { go, type Route } from '../../services/navigator'
import { text } from '../../services/settings'
import { crashSentence, nameOf } from '../../services/words'
import { Screen } from '../../widgets/Screen'
import { Stage } from '../../widgets/Stage'
import { Hud } from '../match/Hud'
import { Scrubber } from './Scrubber'
import { TakeOver } from './TakeOver'
import { Transport } from './Transport'
import { viewerInput } from './viewer-input'

const CRASH_TOLD_TICKS = 2.5 * TICKS_PER_SECOND
/** A round that is over is taken over so long before its end. */
const SECOND_CHANCE_TICKS = 3 * TICKS_PER_SECOND
/** Any faster, and the sounds are a din. */
const FASTEST_AUDIBLE = 2

function PlaybackHud({ playback }: { playback: Playback }): JSX.Element {
  return <Hud figures={playback.hud.value} match={playback.match} details={playback.timeline.replay.details} />
}

/** Tells of a crash that has just happened, and of who won. */
function Caption({ playback: { timeline, match, position } }: { playback: Playback }): JSX.Element {
  const words = text.value.match
  const { players } = timeline.replay.details
  const now = position.value
  const { outcome, tick } = match.round
  const latest = timeline.crashes.findLast((each) => each.position <= now)
  const isFresh = latest && now - latest.position <= Math.min(tick, CRASH_TOLD_TICKS)
  const names = outcome?.winners.map((seat) => nameOf(players, seat)) ?? []
  const verdict = names.length === 0 ? words.draw : (matchWinners(match) ? words.takesMatch : words.takesRound)(names)
  const said = [isFresh && crashSentence(players, latest.crash), outcome && !hasOneSide(match.round) && verdict]
  return (
    <p class="banner" role="status">
      {said.filter(Boolean).join(' · ') || undefined}
    </p>
  )
}

export function Viewer({
  playback,
  opened,
}: {
  playback: Playback
  opened: Route & { screen: 'replay' }
}): JSX.Element {
  const [takingOver, setTakingOver] = useState(false)
  const playing = playback.playing.value
  useEffect(() => {
    void window.viboras.setPlaying(playing)
    return () => void window.viboras.setPlaying(false)
  }, [playing])
  // Read so that a seek renders the Stage again, which wakes it.
  void playback.seeks.value

  const leave = (): void => go(opened.exit)
  const takeOver = (): void => {
    const { outcome, tick } = playback.match.round
    playback.playing.value = false
    if (outcome) playback.seekBy(-Math.min(tick, SECOND_CHANCE_TICKS))
    setTakingOver(true)
  }
  return (
    <Screen name="replay" phase={playing ? 'playing' : 'paused'} input={viewerInput(playback, leave)}>
      <PlaybackHud playback={playback} />
      <Stage show={playback} audible={playback.rate.value <= FASTEST_AUDIBLE}>
        <Caption playback={playback} />
      </Stage>
      <footer class="panel replay-bar">
        <Scrubber playback={playback} />
        <Transport playback={playback} onLeave={leave} onTakeOver={takeOver} />
      </footer>
      {takingOver && !playback.isSeeking && (
        <TakeOver
          playback={playback}
          exit={{ ...opened, position: playback.position.value }}
          onClose={() => setTakingOver(false)}
        />
      )}
    </Screen>
  )
}
