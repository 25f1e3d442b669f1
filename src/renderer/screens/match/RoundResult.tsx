import type { JSX } from 'preact'
import { matchWinners } from '../../../core/engine/match'
import type { Session } from '../../play/session'
import { text } from '../../services/settings'
import { nameOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { ResultDialog, RoundStory, Standings } from './ResultDialog'

export function RoundResult({ session }: { session: Session }): JSX.Element {
  const words = text.value.match
  const winners = session.match.round.outcome?.winners ?? []
  const names = winners.map((seat) => nameOf(session.plan.details.players, seat))
  const next = (
    <Button class="primary" onClick={() => session.nextRound()}>
      {matchWinners(session.match) ? words.toResult : words.nextRound} <kbd>Enter</kbd>
    </Button>
  )
  return (
    <ResultDialog
      session={session}
      heading={names.length > 0 ? words.takesRound(names) : words.draw}
      winners={winners}
      actions={next}
    >
      <RoundStory session={session} />
      <Standings session={session} />
    </ResultDialog>
  )
}
