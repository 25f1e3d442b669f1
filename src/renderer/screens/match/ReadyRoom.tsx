import './ready.css'
import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { Player } from '../../../core/replay/players'
import { MAX_HINTS } from '../../../core/rules/limits'
import type { Rules } from '../../../core/rules/schema'
import { FoodIcon } from '../../art/FoodIcon'
import { couchSeatOf } from '../../couch/match-seats'
import { useGoalOnPhones } from '../../couch/phone-input'
import { BotShow } from '../../play/bot-show'
import { PracticeShow } from '../../play/practice-show'
import type { MatchPlan } from '../../play/plan'
import { useCast } from '../../services/cast'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { useReadAloud } from '../../services/voice'
import { goalsOf, nameOf, toldGoalOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { HelpSign } from '../../widgets/HelpSign'
import { Hints } from '../../widgets/Hints'
import { seatStyle } from '../../widgets/icons'
import { Screen } from '../../widgets/Screen'
import { SeatKeys } from '../../widgets/SeatKeys'
import { SnakePortrait } from '../../widgets/SnakePortrait'
import { Stage } from '../../widgets/Stage'
import { controllerOf, lacksCharges, shiftHints, tapOf } from './controls'
import { TapSign } from './TapSign'
import { TwistLines } from './TwistLines'

/** To see the last tick appear. */
const ALL_READY_MS = 900

interface ReadyRoomProps {
  plan: MatchPlan
  onReady(): void
  onBack(): void
}

interface ReadyCardProps {
  practice: PracticeShow
  rules: Rules
  player: Player
  help?: number
}

function ReadyCard({ practice, rules, player, help = 0 }: ReadyCardProps): JSX.Element {
  const words = text.value.match.ready
  const isReady = practice.ready.value.includes(player.seat)
  const tap = practice.taps.value[player.seat]
  const shifts = practice.helm.steeringOf(player) !== 'simple'
  return (
    <li class="panel" style={seatStyle(player.seat)} data-ready={isReady}>
      <SeatKeys seat={couchSeatOf(practice, player.seat)} />
      <p>
        <b>
          {nameOf([player], player.seat)} <HelpSign step={help} />
        </b>
        <span class="ready-errand" role="status">
          <SnakePortrait seat={player.seat} hat={player.hat} length={2} />
          {isReady ? '✓' : <FoodIcon kind="reserved" seat={player.seat} wearer={player} />}
          <span class="unseen">{isReady ? words.isReady : words.eat}</span>
        </span>
        {tap && <TapSign {...{ rules, tap, shifts }} controller={controllerOf(practice, player.seat)} />}
      </p>
    </li>
  )
}

/** Shows a mode before it is played, while its people try it. */
export function ReadyRoom({ plan, onReady, onBack }: ReadyRoomProps): JSX.Element {
  const words = text.value.match.ready
  const { rules } = plan.setup
  const { players, twists } = plan.details
  useCast(players)
  useGoalOnPhones(rules)
  const [practice, preview] = useMemo(
    // Another seed, so that the picture gives nothing away.
    () =>
      [new PracticeShow(plan), new BotShow({ ...plan.setup, seed: (plan.setup.seed ^ 1) >>> 0 }, 'normal')] as const,
    [plan],
  )
  const allReady = practice.ready.value.length === practice.helm.people.length
  useEffect(() => {
    const timer = allReady ? setTimeout(onReady, ALL_READY_MS) : undefined
    return () => clearTimeout(timer)
  }, [allReady])

  const [goal, ...terms] = goalsOf(rules)
  useReadAloud(toldGoalOf(rules) || goal)
  const skip = (
    <Button class="primary" data-autofocus onClick={onReady}>
      {words.skip} <kbd>{text.value.game.keyNames.Enter}</kbd>
    </Button>
  )
  return (
    <Screen
      name="match"
      phase="ready"
      heading={titleOf(rules).name}
      tools={skip}
      input={{ inPlay: true, back: onBack, press: (press) => (practice.tap(tapOf(press)), true) }}
    >
      <div class="ready-room">
        <section class="ready-mode">
          <Stage show={preview} hats={players} />
          <h2>{goal}</h2>
          <p class="dim">{terms.join(' · ')}</p>
          {(!rules.hints || toldGoalOf(rules)) && <p>{titleOf(rules).description}</p>}
          <Hints rules={plan.untwisted ?? rules} most={MAX_HINTS} withoutCharges={lacksCharges(practice)} />
          <TwistLines twists={twists} />
        </section>
        <section class="ready-practice">
          <Stage show={practice} hats={players} audible />
          <h2>{words.invitation}</h2>
          {shiftHints(practice, rules).map((hint) => (
            <p key={hint}>{hint}</p>
          ))}
        </section>
      </div>
      <ul class="ready-cards">
        {practice.helm.people.map((player) => (
          <ReadyCard
            key={player.seat}
            practice={practice}
            rules={rules}
            player={player}
            help={plan.setup.seats.find(({ seat }) => seat === player.seat)?.help}
          />
        ))}
      </ul>
    </Screen>
  )
}
