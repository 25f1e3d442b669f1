import './replay.css'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Timeline } from '../../../core/replay/timeline'
import { inSlices } from '../../play/in-slices'
import { Playback } from '../../play/playback'
import { refuse } from '../../services/archive'
import { go, type Route } from '../../services/navigator'
import { text } from '../../services/settings'
import { Screen } from '../../widgets/Screen'
import { Viewer } from './Viewer'

/** Plays the replay through once, so that a damaged one is refused and every seek is short, and then shows it. */
export function ReplayScreen(opened: Route & { screen: 'replay' }): JSX.Element {
  const { replay, file, position, exit } = opened
  const words = text.value.records.viewer
  const [playback, setPlayback] = useState<Playback>()
  const [progress, setProgress] = useState(0)
  useEffect(() => {
    const timeline = new Timeline(replay)
    let isShown = true
    const goesOn = (): boolean => {
      setProgress(timeline.surveyed / (timeline.end || 1))
      return isShown
    }
    void inSlices(timeline.survey(), goesOn).then((mismatch) => {
      if (!mismatch) return setPlayback(new Playback(timeline, position))
      refuse({ code: 'differs', ...mismatch }, file)
      go(exit)
    })
    return () => void (isShown = false)
  }, [])

  if (playback) return <Viewer playback={playback} opened={opened} />
  return (
    <Screen name="replay" phase="checking" heading={words.checking} input={{ back: () => go(exit) }}>
      <progress value={progress} aria-label={words.checking} />
    </Screen>
  )
}
