import type { JSX } from 'preact'
import { matchPlaces } from '../../../core/engine/match/match'
import type { LiveMatch } from '../../play/live-match'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { ResultDialog, RoundClip, RoundStory } from './ResultDialog'
import { Standings } from './Standings'
import { headingOf, verdictOf, winnersOf } from './verdict'

export function RoundResult({ live }: { live: LiveMatch }): JSX.Element {
  const words = text.value.match
  const next = (
    <>
      <Button class="primary" onClick={() => live.nextRound()}>
        {live.result ? words.toResult : words.nextRound} <kbd>{text.value.game.keyNames.Enter}</kbd>
      </Button>
      <RoundClip live={live} />
    </>
  )
  return (
    <ResultDialog
      input={{ back: () => (live.result ? live.nextRound() : live.pause()), proceed: () => live.nextRound() }}
      heading={headingOf(live)}
      winners={winnersOf(live)}
      verdict={verdictOf(live)}
      actions={next}
    >
      <RoundStory live={live} />
      <Standings live={live} places={matchPlaces(live.match)} />
    </ResultDialog>
  )
}
