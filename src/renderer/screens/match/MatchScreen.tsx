import './match.css'
import type { JSX } from 'preact'
import { bindingOf } from '../../../core/lobby/rebind'
import type { InputHandler } from '../../input/handlers'
import { inSlices } from '../../play/in-slices'
import type { LiveMatch } from '../../play/live-match'
import type { MatchPlan } from '../../play/plan'
import { watchReplay } from '../../services/archive'
import { go, route, type Route } from '../../services/navigator'
import { settings, text } from '../../services/settings'
import { Screen } from '../../widgets/Screen'
import { Stage } from '../../widgets/Stage'
import { Countdown } from './Countdown'
import { Hud } from './Hud'
import { MatchResult } from './MatchResult'
import { PauseMenu } from './PauseMenu'
import { RecordCard } from './Record'
import { RoundResult } from './RoundResult'
import { useLiveMatch } from './use-live-match'

function inputOf(live: LiveMatch): InputHandler {
  const pause = (): void => (live.result ? live.skip() : live.pause())
  return {
    inPlay: true,
    key({ code, repeat }) {
      const pauses = code === 'Space' && live.helm.people.length <= 1 && !bindingOf(settings.value.keys, code)
      if (pauses && !repeat) live.pause()
      return pauses
    },
    press({ controller, ...press }) {
      live.tap({ ...press, has: { gearUp: controller.labelOf('gearUp'), gearDown: controller.labelOf('gearDown') } })
      return true
    },
    confirm() {
      live.skip()
      return true
    },
    back: pause,
    pause,
  }
}

function LiveHud({ live }: { live: LiveMatch }): JSX.Element {
  const figures = live.hud.value
  return (
    <Hud figures={figures} match={live.match} details={live.plan.details}>
      <RecordCard saver={live.saver} score={figures.seats[0].score} />
    </Hud>
  )
}

function Banner({ live }: { live: LiveMatch }): JSX.Element {
  const words = text.value.match
  const phase = live.phase.value
  const skip = live.helm.people.length > 0 ? `${words.fastForward} · ${words.skip}` : words.skip
  const said = phase === 'crash-replay' ? words.crashReplay : phase === 'play' && live.skippable.value && skip
  return (
    <p class="banner" role="status" onClick={() => live.skip()}>
      {said}
    </p>
  )
}

export function MatchScreen({ plan, exit }: { plan: MatchPlan; exit: Route }): JSX.Element {
  const live = useLiveMatch(plan)
  const [phase, paused] = [live.phase.value, live.paused.value]
  const result = phase === 'match-result' && live.result

  const leave = (): void => {
    live.saver.end()
    go(exit)
  }
  const saveAndQuit = (): void => {
    live.saver.save()
    go(exit.screen === 'workshop' ? exit : { screen: 'title' })
  }
  const rematch = async (): Promise<void> => {
    const here = route.value
    go({ screen: 'match', plan: await inSlices(live.planRematch(), () => route.value === here), exit })
  }
  const watch = (): Promise<void> => watchReplay(plan.details.id, route.value)
  return (
    <Screen name="match" phase={paused ? 'paused' : phase} input={inputOf(live)}>
      <LiveHud live={live} />
      <Stage show={live} audible>
        {phase === 'countdown' && !paused && <Countdown live={live} />}
        <Banner live={live} />
      </Stage>
      {paused && <PauseMenu live={live} onSave={saveAndQuit} onLeave={leave} />}
      {!paused && phase === 'round-result' && <RoundResult live={live} />}
      {result && <MatchResult live={live} result={result} onRematch={rematch} onWatch={watch} onLeave={leave} />}
    </Screen>
  )
}
