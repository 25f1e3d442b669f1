import './match.css'
import type { ComponentChildren, JSX } from 'preact'
import { bindingOf } from '../../../core/lobby/rebind'
import { matchSeatOf } from '../../couch/match-seats'
import { useGoalOnPhones } from '../../couch/phone-input'
import type { InputHandler } from '../../input/handlers'
import type { LiveMatch } from '../../play/live-match'
import { useCast } from '../../services/cast'
import { settings, text } from '../../services/settings'
import { Screen } from '../../widgets/Screen'
import { Stage } from '../../widgets/Stage'
import { Calls } from './Calls'
import { tapOf } from './controls'
import { Countdown } from './Countdown'
import { Hud } from './Hud'
import { RecordCard } from './Record'

interface MatchStageProps {
  live: LiveMatch
  /** Its `key` goes before the match's, and its other handlers replace the match's. */
  input?: InputHandler
  inHud?: ComponentChildren
  overArena?: ComponentChildren
  /** What goes under the arena, and the dialogs. */
  children: ComponentChildren
}

function inputOf({ live, input: { key, ...handlers } = {} }: MatchStageProps): InputHandler {
  const pause = (): void => (live.result ? live.skip() : live.pause())
  return {
    inPlay: true,
    key(event) {
      if (key?.(event)) return true
      const { code, repeat } = event
      const pauses = code === 'Space' && live.helm.people.length <= 1 && !bindingOf(settings.value.keys, code)
      if (pauses && !repeat) live.pause()
      return pauses
    },
    press(press) {
      live.tap({ ...tapOf(press), seat: matchSeatOf(live, press.seat) })
      return true
    },
    confirm() {
      live.skip()
      return true
    },
    back: pause,
    pause,
    ...handlers,
  }
}

function LiveHud({ live, inHud }: MatchStageProps): JSX.Element {
  const figures = live.hud.value
  useGoalOnPhones(live.match.setup.rules)
  return (
    <Hud figures={figures} match={live.match} details={live.saver.details} helm={live.helm}>
      <RecordCard saver={live.saver} score={figures.seats[0].score} />
      {inHud}
    </Hud>
  )
}

function Banner({ live }: { live: LiveMatch }): JSX.Element {
  const words = text.value.match
  const phase = live.phase.value
  const hurries = live.helm.people.length > 0 && live.match.round.wisps.length === 0
  const skip = hurries ? `${words.fastForward} · ${words.skip}` : words.skip
  const said = phase === 'crash-replay' ? words.crashReplay : phase === 'play' && live.skippable.value && skip
  return (
    <p class="banner" role="status" onClick={() => live.skip()}>
      {said}
    </p>
  )
}

/** The figures and the arena of a match in play. */
export function MatchStage(props: MatchStageProps): JSX.Element {
  const { live, overArena, children } = props
  const [phase, paused] = [live.phase.value, live.paused.value]
  useCast(live.plan.details.players)
  return (
    <Screen name="match" phase={paused ? 'paused' : phase} input={inputOf(props)}>
      <LiveHud {...props} />
      <Stage show={live} hats={live.plan.details.players} audible>
        {phase === 'countdown' && !paused && <Countdown live={live} />}
        {overArena}
        <Calls live={live} />
        <Banner live={live} />
      </Stage>
      {children}
    </Screen>
  )
}
