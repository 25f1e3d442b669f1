import type { Player } from '../../../core/replay/players'
import { foreseenWords } from '../../../core/rules/braces'
import type { Rules } from '../../../core/rules/schema'
import { actionHint } from '../../../core/text/hints'
import { capitalised, listed } from '../../../core/text/prose'
import { couchSeatOf } from '../../couch/match-seats'
import type { Controller } from '../../input/controller'
import type { Press } from '../../input/handlers'
import { controllerAt } from '../../input/key-sets'
import type { Helm, SeatTap } from '../../play/helm'
import { language, text } from '../../services/settings'
import { nameOf } from '../../services/words'

export function tapOf({ controller, ...press }: Press): SeatTap {
  return { ...press, has: { gearUp: controller.labelOf('gearUp'), gearDown: controller.labelOf('gearDown') } }
}

/** None for a bot's seat. */
export function controllerOf(steered: { helm: Helm }, seat: number): Controller | undefined {
  return steered.helm.people.some((person) => person.seat === seat)
    ? controllerAt(couchSeatOf(steered, seat))
    : undefined
}

/** What this person does for `up` and for `down`, in words. */
export function gesturesOf(steered: { helm: Helm }, { seat, steering }: Player): { up: string; down: string } {
  const controller = controllerAt(couchSeatOf(steered, seat))
  const { along, against, press } = text.value.match.gestures
  const gesture = (gear: 'gearUp' | 'gearDown', key: 'up' | 'down', byCompass: string): string => {
    const label = controller.labelOf(gear) ?? (steering === 'viboras' ? controller.labelOf(key) : undefined)
    return label ? press({ label }) : byCompass
  }
  return { up: gesture('gearUp', 'up', along), down: gesture('gearDown', 'down', against) }
}

/** Whether someone here has no Turbo and no Reverse. */
export function lacksCharges({ helm }: { helm: Helm }): boolean {
  return helm.people.some((person) => helm.steeringOf(person) === 'simple')
}

/** How to act and to shift: once for all who do it alike, and by name where they differ. */
export function shiftHints(steered: { helm: Helm }, rules: Rules): string[] {
  const { helm } = steered
  const { people } = helm
  const { shifting, braking, acting, slowing } = text.value.match
  const rule = rules.on?.find(({ event }) => event === 'action')
  const action = rule && capitalised(foreseenWords(rules, actionHint(rules, rule, language.value).words))
  const hintOf = (person: Player): string => {
    const gestures = gesturesOf(steered, person)
    const geared = (action ? slowing : shifting)(gestures)
    const gears = helm.steeringOf(person) !== 'simple' ? geared : helm.neededGears === 'stop' && braking
    return [action && acting({ action, ...gestures }), rules.snakes.gears && gears].filter(Boolean).join(' ')
  }
  const shifters = people.filter(hintOf)
  return [...new Set(shifters.map(hintOf))].map((hint) => {
    const names = shifters.filter((person) => hintOf(person) === hint).map(({ seat }) => nameOf(people, seat))
    return names.length === people.length
      ? hint
      : text.value.rules.detailed({ phrase: listed(names, language.value), detail: hint })
  })
}
