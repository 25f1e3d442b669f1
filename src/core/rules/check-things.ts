import type { Check } from './check'
import { nameFault } from './check-names'
import type { Path } from './document'
import type { Fault } from './problem'
import { FOOD_TRIGGERS, isTriggered, type OnRule, type Rules } from './schema'
import { suggest } from './suggest'
import { kindsOf, traitsOf, type Kind, type KindRule } from './things'
import { THING_VARIABLES } from './variables'
import { eventHas } from './vocabulary'

/** The keys that say when and where it appears, and what it is worth. */
function checkSupply(check: Check, { path, rule }: Kind): void {
  const at = (key: string): Path => [...path, key]
  const [way, ...otherWays] = (['keep', ...FOOD_TRIGGERS] as const).filter((key) => rule[key] !== undefined)
  for (const key of otherWays) check.reportKey(at(key), { code: 'conflicting-keys', key, other: way })

  if (rule.rearm !== undefined && rule.when === undefined && !check.inDoubt(at('when'))) {
    check.reportKey(at('rearm'), { code: 'needs-key', key: 'rearm', needs: ['when'] })
  }
  if (!isTriggered(rule) && !FOOD_TRIGGERS.some((key) => check.inDoubt(at(key)))) {
    if (rule.most !== undefined) check.reportKey(at('most'), { code: 'needs-key', key: 'most', needs: FOOD_TRIGGERS })
    if (rule.owner === 'smallest' || rule.owner === 'largest') {
      check.reportValue(at('owner'), { code: 'owner-needs-trigger', owner: rule.owner })
    }
  }
  for (const [key, needs] of [
    ['for_ms', 'give'],
    ['move_ms', 'moves'],
  ] as const) {
    if (rule[key] !== undefined && rule[needs] === undefined && !check.inDoubt(at(needs))) {
      check.reportKey(at(key), { code: 'needs-key', key, needs: [needs] })
    }
  }
  const [place, ...otherPlaces] = (['at', 'zone', 'from'] as const).filter((key) => rule[key] !== undefined)
  for (const key of otherPlaces) check.reportKey(at(key), { code: 'conflicting-keys', key, other: place })
  if (rule.kind === 'reserved' && rule.owner === 'anyone')
    check.reportValue(at('owner'), { code: 'reserved-needs-owner' })
  if (check.inDoubt(at('kind'))) return

  const { low, high, meal } = traitsOf(rule)
  if (meal && rule.spawn !== undefined && rule.value !== undefined) {
    check.reportKey(at('value'), { code: 'conflicting-keys', key: 'value', other: 'spawn' })
  } else if (typeof rule.value === 'number' && (rule.value < low || rule.value > high)) {
    const accepts = { type: 'formula', low, high, subjects: [] } as const
    check.reportValue(at('value'), { code: 'bad-value', key: 'value', found: String(rule.value), accepts })
  }
}

function checkMotion(check: Check, { path, rule }: Kind): void {
  const at = (key: string): Path => [...path, key]
  const { moves, meets } = rule
  if (check.inDoubt(at('moves'))) return
  const needsMotion = (key: string, motion: string): void =>
    check.reportKey(at(key), { code: 'needs-key', key, needs: [`moves = "${motion}"`] })
  if (rule.path && moves !== 'patrol') needsMotion('path', 'patrol')
  if (rule.heading !== undefined && moves !== 'straight' && moves !== 'bounce') needsMotion('heading', 'straight')
  if (moves === 'patrol' && !rule.path && !check.inDoubt(at('path'))) {
    check.reportValue(at('moves'), { code: 'needs-key', key: 'moves = "patrol"', needs: ['path'] })
  }
  const other = `moves = "${moves}"`
  if (meets && ((moves === 'pushed' && meets !== 'block') || (moves === 'kicked' && meets !== 'pass')))
    check.reportKey(at('meets'), { code: 'conflicting-keys', key: 'meets', other })
  if (moves === 'pushed' && rule.move_ms !== undefined)
    check.reportKey(at('move_ms'), { code: 'conflicting-keys', key: 'move_ms', other })
}

/** A food is on the board unless its table says otherwise, so it is easy to forget that a thing is not. */
function checkAppears(check: Check, { path, rule }: Kind): void {
  const keys = ['keep', 'count', 'sign', ...FOOD_TRIGGERS] as const
  const isPlaced = rule.name !== undefined && check.rules.on?.some(({ place }) => place === rule.name)
  if (isPlaced || keys.some((key) => rule[key] !== undefined || check.inDoubt([...path, key]))) return
  check.warn(path, { code: 'never-appears', name: rule.name ?? 'NAME' })
}

/** The `[[thing]]` that a rule's `thing` or `target` names. */
function thingNamedBy({ rules }: Check, rule: OnRule, key: 'thing' | 'target'): [KindRule, Path] | undefined {
  const kind = kindsOf(rules).find((each) => each.rule.name !== undefined && each.rule.name === rule[key])
  return kind && [kind.rule, kind.path]
}

/** Whether the mode has no `[[thing]]` that passes a test. A twist's rules may be about the things of any mode. */
function noneHas({ rules, inDoubt }: Check, has: (rule: KindRule, path: Path) => boolean): boolean {
  return !rules.twist && !inDoubt(['thing']) && !rules.thing?.some((rule, index) => has(rule, ['thing', index]))
}

/** What is wrong with a rule on the health of its thing or target, if none that it can be about has any. */
export function healthFault(check: Check, rule: OnRule, key: 'thing' | 'target'): Fault | undefined {
  if (rule.event === 'eat') return { code: 'not-for-event', key: `${key}.health`, event: rule.event }
  const hasHealth = ({ health }: KindRule, path: Path): boolean => !!health || check.inDoubt([...path, 'health'])
  const named = thingNamedBy(check, rule, key)
  const lacks = named ? !hasHealth(...named) : rule[key] === undefined && noneHas(check, hasHealth)
  return lacks ? { code: 'no-health', name: rule[key] ?? check.rules.thing?.[0]?.name ?? key } : undefined
}

function checkNarrowing(check: Check, rule: OnRule, index: number): void {
  const { event, thing: name } = rule
  const path = ['on', index, name === undefined ? 'event' : 'thing']
  if (name !== undefined && rule.food !== undefined)
    check.reportKey(path, { code: 'conflicting-keys', key: 'thing', other: 'food' })
  if (event !== 'hit' && event !== 'destroyed') return
  const isFood = thingNamedBy(check, rule, 'thing')?.[0].kind !== undefined
  if (name === undefined && check.rules.monster.length === 0 && noneHas(check, () => true)) {
    check.reportValue(path, { code: 'needs-key', key: `event = "${event}"`, needs: ['[[thing]]'] })
  } else {
    const fault = isFood
      ? nameFault(check, name!, ['thing'])
      : event === 'destroyed' && healthFault(check, rule, 'thing')
    if (fault) check.reportValue(path, fault)
  }
}

/** The built-in value that a name such as `boss.health`, `thing.helth` or a bare `health` was meant as. */
export function thingValueMeant({ thing, on }: Rules, path: Path, name: string): string | undefined {
  const [, owner, part = ''] = /^(?:([\p{L}\w]+)\.)?(\w+)$/u.exec(name) ?? []
  if (!thing) return undefined
  if (owner === 'thing' || owner === 'target') return `${owner}.${suggest(part, THING_VARIABLES) ?? 'value'}`
  const isMeant = owner
    ? thing.some((each) => each.name === owner) && THING_VARIABLES.some((each) => each === part)
    : part === 'health' && thing.some(({ health }) => health)
  if (!isMeant) return undefined
  const rule = path[0] === 'on' ? on?.[Number(path[1])] : undefined
  if (!rule?.event || rule.event === 'eat' || !eventHas(rule.event, 'thing')) return owner && `count(${owner})`
  return `${rule.event === 'bump' && (!owner || rule.thing !== owner) ? 'target' : 'thing'}.${part}`
}

/** Keys of foods and things that are each fine alone but make no sense together. */
export function checkThings(check: Check): void {
  for (const kind of kindsOf(check.rules)) {
    checkSupply(check, kind)
    if (kind.table !== 'thing') continue
    checkMotion(check, kind)
    checkAppears(check, kind)
  }
  check.rules.on?.forEach((rule, index) => checkNarrowing(check, rule, index))
}
