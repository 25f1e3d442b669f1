import './replay.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { Playback } from '../../play/playback'
import { refuse } from '../../services/archive'
import { go, type Route } from '../../services/navigator'
import { text } from '../../services/settings'
import { Screen } from '../../widgets/Screen'
import { useSurvey } from '../clip/use-survey'
import { Viewer } from './Viewer'

/** Plays the replay through once, so that a damaged one is refused and every seek is short, and then shows it. */
export function ReplayScreen(opened: Route & { screen: 'replay' }): JSX.Element {
  const { replay, file, position, exit } = opened
  const words = text.value.records.viewer
  const survey = useSurvey(replay, (fault) => {
    refuse(fault, file)
    go(exit)
  })
  const playback = useMemo(() => typeof survey !== 'number' && new Playback(survey, position), [survey])

  if (playback) return <Viewer playback={playback} opened={opened} />
  return (
    <Screen name="replay" phase="checking" heading={words.checking} input={{ back: () => go(exit) }}>
      <progress value={Number(survey)} aria-label={words.checking} />
    </Screen>
  )
}
