import './match.css'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { RoundEvent } from '../../../core/engine/events'
import { matchWinners } from '../../../core/engine/match'
import { bindingOf } from '../../../core/lobby/rebind'
import type { InputHandler } from '../../input/handlers'
import { padSeats, rumble } from '../../input/pad-seats'
import { matchPaused } from '../../input/pads'
import type { Keeper } from '../../play/keeper'
import { rematchOf, type MatchPlan } from '../../play/plan'
import { Session } from '../../play/session'
import { go, type Route } from '../../services/navigator'
import { settings, text } from '../../services/settings'
import { tell } from '../../services/toasts'
import { Screen } from '../../widgets/Screen'
import { Stage } from '../../widgets/Stage'
import { Countdown } from './Countdown'
import { Hud } from './Hud'
import { MatchResult } from './MatchResult'
import { PauseMenu } from './PauseMenu'
import { RecordCard } from './Record'
import { RoundResult } from './RoundResult'
import { useKeeper } from './use-keeper'

function createSession(plan: MatchPlan): Session {
  const told = new Set<string>()
  return new Session(plan, (event: RoundEvent) => {
    if (event.type === 'crashed') rumble(event.seat, 1, 300)
    if (event.type === 'food-eaten' || event.type === 'monster-contact') rumble(event.seat, 0.3, 60)
    if (event.type !== 'rule-fault' || told.has(event.key)) return
    told.add(event.key)
    tell(text.value.match.ruleFault(event.key.replace(/.*\./, ''), plan.lines?.[event.key]))
  })
}

function inputOf(session: Session): InputHandler {
  const pause = (): void => session.pause()
  return {
    key({ code, repeat }) {
      const pauses = code === 'Space' && session.hands.people.length <= 1 && !bindingOf(settings.value.keys, code)
      if (pauses && !repeat) pause()
      return pauses
    },
    press(press) {
      session.press(press)
      return true
    },
    confirm() {
      session.skip()
      return true
    },
    back: pause,
    pause,
  }
}

function LiveHud({ session, keeper }: { session: Session; keeper: Keeper }): JSX.Element {
  const figures = session.hud.value
  return (
    <Hud figures={figures} match={session.match} details={session.plan.details}>
      <RecordCard keeper={keeper} score={figures.seats[0].score} />
    </Hud>
  )
}

function Banner({ session }: { session: Session }): JSX.Element {
  const words = text.value.match
  const phase = session.phase.value
  const skip = session.hands.people.length > 0 ? `${words.fastForward} · ${words.skip}` : words.skip
  const said = phase === 'crash-replay' ? words.crashReplay : phase === 'play' && session.skippable.value && skip
  return (
    <p class="banner" role="status" onClick={() => session.skip()}>
      {said}
    </p>
  )
}

export function MatchScreen({ plan, exit }: { plan: MatchPlan; exit: Route }): JSX.Element {
  const session = useMemo(() => createSession(plan), [plan])
  const keeper = useKeeper(session)
  const [phase, paused] = [session.phase.value, session.paused.value]
  const padless = padSeats.value
    .filter(({ seat, index }) => index === undefined && session.hands.people.some((person) => person.seat === seat))
    .map(({ seat }) => seat)

  useEffect(() => {
    const pause = (): void => session.pause()
    addEventListener('blur', pause)
    return () => removeEventListener('blur', pause)
  }, [session])
  // At once: a frame later, it could undo a Start that came in between.
  useLayoutEffect(() => (padless.length > 0 ? session.pause() : undefined), [padless.length])
  // The pause in which a continued match opens is where its pads come back.
  const hasRun = useRef(false)
  useEffect(() => {
    hasRun.current ||= !paused
    matchPaused.value = paused && hasRun.current
    return () => void (matchPaused.value = false)
  }, [paused])
  useEffect(() => {
    void window.viboras.setPlaying(!paused && phase !== 'match-result')
    return () => void window.viboras.setPlaying(false)
  }, [paused, phase === 'match-result'])

  const leave = (): void => {
    keeper.end()
    go(exit)
  }
  const saveAndQuit = (): void => {
    keeper.save()
    go(exit.screen === 'workshop' ? exit : { screen: 'title' })
  }
  const onSave = matchWinners(session.match) ? undefined : saveAndQuit
  const rematch = (): void => go({ screen: 'match', plan: rematchOf({ ...plan, details: keeper.details }), exit })
  return (
    <Screen name="match" phase={paused ? 'paused' : phase} input={inputOf(session)}>
      <LiveHud session={session} keeper={keeper} />
      <Stage show={session} audible>
        {phase === 'countdown' && !paused && <Countdown session={session} />}
        <Banner session={session} />
      </Stage>
      {paused && <PauseMenu session={session} padless={padless} onSave={onSave} onLeave={leave} />}
      {!paused && phase === 'round-result' && <RoundResult session={session} />}
      {!paused && phase === 'match-result' && (
        <MatchResult session={session} keeper={keeper} exit={exit} onRematch={rematch} onLeave={leave} />
      )}
    </Screen>
  )
}
