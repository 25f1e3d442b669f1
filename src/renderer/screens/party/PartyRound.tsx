import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { afterRound } from '../../../core/party/party'
import { placeIn, pointsIn } from '../../../core/party/standings'
import type { LiveMatch } from '../../play/live-match'
import type { MatchHost } from '../../play/match-host'
import type { MatchPlan } from '../../play/plan'
import { library } from '../../services/library'
import { goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { MatchStage } from '../match/MatchStage'
import { PauseMenu } from '../match/PauseMenu'
import { ReadyRoom } from '../match/ReadyRoom'
import { ResultDialog, RoundClip, RoundStory } from '../match/ResultDialog'
import { useLiveMatch } from '../match/use-live-match'
import { headingOf, verdictOf, winnersOf } from '../match/verdict'
import { book, changeParty, badgeOf } from '../../couch/party-state'

interface PartyRoundProps {
  plan: MatchPlan
  onDone(): void
}

/** While it goes on, a round is saved with its party and not among the matches. */
const archive: MatchHost['archive'] = {
  ...window.viboras,
  saveMatch: (replay) => window.viboras.savePartyRound(replay),
}

function Result({ live, onDone }: { live: LiveMatch; onDone(): void }): JSX.Element {
  const words = text.value.party
  const party = book.value.party!
  const bout = party.played.at(-1)!
  const winners = winnersOf(live)
  const onward = (
    <>
      <Button class="primary" onClick={onDone}>
        {party.next ? words.onward : words.toPodium} <kbd>{text.value.game.keyNames.Enter}</kbd>
      </Button>
      <RoundClip live={live} />
    </>
  )
  return (
    <ResultDialog
      input={{ back: onDone, proceed: onDone }}
      heading={headingOf(live)}
      winners={winners}
      verdict={verdictOf(live)}
      actions={onward}
    >
      <RoundStory live={live} />
      <ol class="standings">
        {bout.places.flat().map((guest) => {
          const seat = bout.seats.indexOf(guest) + 1
          return (
            <li key={guest}>
              <p style={seatStyle(seat)}>
                <span class="dim">{placeIn(bout, guest)! + 1}</span>
                <SeatMark seat={seat} />
                <b class="shortened">{badgeOf(party, guest).name}</b>
                {bout.stage !== 'play-off' && <strong>+{pointsIn(bout, guest)}</strong>}
              </p>
            </li>
          )
        })}
      </ol>
    </ResultDialog>
  )
}

function Round({ plan, onDone }: PartyRoundProps): JSX.Element {
  const live = useLiveMatch(plan, archive)
  const [phase, paused] = [live.phase.value, live.paused.value]
  const party = book.value.party!
  const isCounted = party.next?.matchId !== plan.details.id
  // A draw too is a result: nothing is played twice.
  useLayoutEffect(() => {
    if (!isCounted && live.result) changeParty(afterRound(party, live.recording, library.value!))
  }, [phase])

  const leave = (): void => {
    live.saver.end()
    changeParty({ ...party, next: { ...party.next!, matchId: undefined } })
    onDone()
  }
  const saveAndQuit = (): void => {
    live.saver.save()
    goToTitle()
  }
  return (
    <MatchStage live={live}>
      {paused && <PauseMenu live={live} onSave={saveAndQuit} onLeave={leave} />}
      {isCounted && phase.endsWith('result') && <Result live={live} onDone={onDone} />}
    </MatchStage>
  )
}

export function PartyRound({ plan, onDone }: PartyRoundProps): JSX.Element {
  const [isReady, setReady] = useState(!plan.teaches)
  return isReady ? (
    <Round plan={plan} onDone={onDone} />
  ) : (
    <ReadyRoom plan={plan} onReady={() => setReady(true)} onBack={onDone} />
  )
}
