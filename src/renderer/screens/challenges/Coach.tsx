import type { JSX } from 'preact'
import type { Medal } from '../../../core/challenge/medals'
import { gearAbove, gearBelow } from '../../../core/engine/snakes/gears'
import type { Command, Snake } from '../../../core/engine/state/snake'
import { KEY_ROLES } from '../../../core/lobby/rebind'
import type { Mode } from '../../../core/rules/read'
import { couchSeatOf } from '../../couch/match-seats'
import { controllerAt } from '../../input/key-sets'
import type { LiveMatch } from '../../play/live-match'
import { commandFor } from '../../play/steering'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { Hints } from '../../widgets/Hints'
import { SeatKeys } from '../../widgets/SeatKeys'
import { MedalMarks } from './medals'

/** What is printed on the control with which the first player would give this command to this snake. */
export function labelFor(live: LiveMatch, snake: Snake, command: Command): string | undefined {
  const controller = controllerAt(couchSeatOf(live, 1))
  const has = { gearUp: controller.labelOf('gearUp'), gearDown: controller.labelOf('gearDown') }
  const settled = { ...snake, turns: [], blockedTicks: 0 }
  const role = KEY_ROLES.find(
    (each) =>
      controller.labelOf(each) &&
      commandFor(live.helm.people[0].steering, settled, { role: each, has, sinceTurn: Infinity }) === command,
  )
  return role && controller.labelOf(role)
}

/** The keys that shift just now, and the gears that they lead to. Under Compass they turn with the snake. */
function Shifts({ live }: { live: LiveMatch }): JSX.Element {
  const [snake] = live.match.round.snakes
  const shifts = [
    ['up', gearAbove(snake)],
    ['down', gearBelow(live.match.round, snake)],
  ] as const
  return (
    <ul class="shifts" data-bearing={live.bearing.value}>
      {shifts.map(([command, gear]) => {
        const onlyStarts = command === 'up' && live.phase.value === 'waiting'
        const label = gear !== snake.gear && !onlyStarts && labelFor(live, snake, command)
        return (
          <li key={command} data-gear={gear}>
            {label && (
              <>
                <kbd>{label}</kbd> {text.value.game.gears[gear]}
              </>
            )}
          </li>
        )
      })}
    </ul>
  )
}

/** A medal for time fades once it is out of reach, and one for score lights up as it is reached. */
function Chances({ live }: { live: LiveMatch }): JSX.Element {
  const terms = live.match.round.rules.challenge ?? {}
  const { seconds, seats } = live.hud.value
  const score = seats.reduce((sum, each) => sum + (each.seat <= live.helm.people.length ? each.score : 0), 0)
  const lit = (medal: Medal): boolean =>
    terms.by === 'score' ? score >= (terms[medal] ?? 0) : seconds < (terms[medal] ?? Infinity)
  return (
    <>
      {/* The HUD's clock counts down, and medals go by the time taken. */}
      <b class="standing">
        {terms.by === 'score' ? score : text.value.challenges.seconds({ figure: String(seconds) })}
      </b>
      <MedalMarks terms={terms} lit={lit} />
    </>
  )
}

/** Under the arena: the player's own keys, the level's idea, and the medals. */
export function Coach({ live, rules }: { live: LiveMatch; rules: Mode['rules'] }): JSX.Element {
  const title = titleOf(rules)
  const isAlone = live.helm.people.length === 1
  return (
    <footer class="coach">
      {isAlone && <SeatKeys seat={couchSeatOf(live, 1)} />}
      {isAlone && rules.snakes.gears && <Shifts live={live} />}
      <p>
        <b>{title.name}</b> {!rules.hints && title.description && `· ${title.description}`}
      </p>
      {rules.hints && <Hints rules={rules} />}
      <Chances live={live} />
    </footer>
  )
}
