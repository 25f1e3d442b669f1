import { ACTION_KEYS, actionsOfRule, needsSnake } from './actions'
import type { Check } from './check'
import type { Path } from './document'
import { ZONE_SHAPES } from './reacting-keys'
import type { OnRule, ZoneRule } from './schema'
import { perLanguage } from './translations'
import { EVENT_TRAITS, eventHas, EVENTS, type EventName, type Who } from './vocabulary'

const EVENT_KEYS = [...new Set(EVENTS.flatMap((event) => EVENT_TRAITS[event].keys ?? []))]
/** Keys that only say how an action is done. */
const HELPERS = {
  for_ms: ['give', 'place'],
  count: ['place'],
  where: ['place'],
  shape: ['place'],
  ...perLanguage(() => ['say', 'label'] as const),
} as const

function suitsEvent(who: Who, event: EventName): boolean {
  const { nobody, other, nowhere } = EVENT_TRAITS[event]
  if (who === 'other') return other === true
  return who === 'near' ? !nowhere : !nobody || (who !== 'team' && who !== 'rivals')
}

function checkEvent(check: Check, rule: OnRule, event: EventName, index: number): void {
  const at = (key: string): Path => ['on', index, key]
  const { keys = [], nobody, nowhere } = EVENT_TRAITS[event]
  const { who = 'me', where } = rule
  for (const key of EVENT_KEYS) {
    if (rule[key] !== undefined && !keys.includes(key)) check.reportKey(at(key), { code: 'not-for-event', key, event })
  }
  const needed = event === 'when' ? (['if'] as const) : keys.includes('every_s') ? keys : []
  if (needed.length > 0 && needed.every((key) => rule[key] === undefined && !check.inDoubt(at(key)))) {
    check.reportValue(at('event'), { code: 'missing-key', table: 'on', keys: needed })
  }
  const removed = rule.remove === true ? 'thing' : 'target'
  if (rule.remove && !eventHas(event, removed))
    check.reportKey(at('remove'), { code: 'not-for-event', key: `remove = ${JSON.stringify(rule.remove)}`, event })
  if (!suitsEvent(who, event)) check.reportValue(at('who'), { code: 'not-for-event', key: `who = "${who}"`, event })
  if (rule.join && !suitsEvent(rule.join === 'me' ? 'team' : 'other', event))
    check.reportValue(at('join'), { code: 'not-for-event', key: `join = "${rule.join}"`, event })
  if (rule.label !== undefined && event !== 'action')
    check.reportKey(at('label'), { code: 'not-for-event', key: 'label', event })
  if (nowhere && where === 'here')
    check.reportValue(at('where'), { code: 'not-for-event', key: 'where = "here"', event })
  if (nobody && rule.pass !== undefined) check.reportKey(at('pass'), { code: 'not-for-event', key: 'pass', event })
  else if (nobody && who === 'me' && !check.inDoubt(at('who')) && !check.inDoubt(at('where'))) {
    const key =
      rule.only === undefined
        ? actionsOfRule(rule, index).find((action) => needsSnake(check.rules, action, rule))?.type
        : 'only'
    if (key) check.reportKey(at(key), { code: 'needs-who', key, event })
  }
}

function checkRule(check: Check, rule: OnRule, index: number): void {
  const at = (key: string): Path => ['on', index, key]
  const lacks = (keys: readonly (keyof OnRule)[]): boolean =>
    keys.every((key) => rule[key] === undefined && !check.inDoubt(at(key)))
  if (rule.event) checkEvent(check, rule, rule.event, index)
  else if (lacks(['event'])) check.reportKey(at('event'), { code: 'missing-key', table: 'on', keys: ['event'] })

  if (lacks(ACTION_KEYS)) check.reportKey(['on', index], { code: 'no-action', keys: ACTION_KEYS })
  if (rule.every_s !== undefined && rule.every_ms !== undefined) {
    check.reportKey(at('every_ms'), { code: 'conflicting-keys', key: 'every_ms', other: 'every_s' })
  }
  for (const [key, needs] of Object.entries(HELPERS)) {
    if (key in rule && lacks(needs)) check.reportKey(at(key), { code: 'needs-key', key, needs })
  }
  if (rule.radius !== undefined && rule.who !== 'near' && lacks(['place']) && !check.inDoubt(at('who'))) {
    check.reportKey(at('radius'), { code: 'needs-key', key: 'radius', needs: ['who = "near"', 'place'] })
  }
  if (rule.shape && lacks(['radius']))
    check.reportKey(at('shape'), { code: 'needs-key', key: 'shape', needs: ['radius'] })
  if (rule.join === (rule.who ?? 'me') && !check.inDoubt(at('who'))) {
    const needs = [`who = "${rule.join === 'me' ? 'other' : 'me'}"`]
    check.reportKey(at('join'), { code: 'needs-key', key: `join = "${rule.join}"`, needs })
  }
  if (rule.pass !== undefined && (rule.who ?? 'me') === 'me' && !check.inDoubt(at('who'))) {
    check.reportKey(at('pass'), { code: 'needs-key', key: 'pass', needs: ['who = "other"'] })
  }
}

function checkZone(check: Check, rule: ZoneRule, index: number): void {
  const at = (key: string): Path => ['zone', index, key]
  const [shape, ...others] = ZONE_SHAPES.filter((key) => rule[key] !== undefined)
  const moving = (['jump_s', 'copies'] as const).filter((key) => rule[key] !== undefined)
  if (!shape && !ZONE_SHAPES.some((key) => check.inDoubt(at(key)))) {
    for (const key of moving) check.reportKey(at(key), { code: 'needs-key', key, needs: ['center', 'rect', 'sign'] })
    const isPlaced = check.rules.on?.some(
      ({ place }, each) => place === rule.name || check.inDoubt(['on', each, 'place']),
    )
    if (rule.name && !isPlaced) check.warn(at('name'), { code: 'zone-stays-empty', name: rule.name, keys: ZONE_SHAPES })
  }
  for (const key of [...others, ...(shape === 'home' ? moving : [])])
    check.reportKey(at(key), { code: 'conflicting-keys', key, other: shape })
  if (rule.aimed_at && !rule.home && !check.inDoubt(at('home'))) {
    check.reportKey(at('aimed_at'), { code: 'needs-key', key: 'aimed_at', needs: ['home'] })
  }
}

/** Keys of rules, zones and meters that are each fine alone but make no sense together. */
export function checkReactions(check: Check): void {
  const { on = [], zone = [], meter = [] } = check.rules
  on.forEach((rule, index) => checkRule(check, rule, index))
  zone.forEach((rule, index) => checkZone(check, rule, index))
  meter.forEach(({ start = 0, max, shows }, index) => {
    if (max !== undefined && start > max) {
      const accepts = { type: 'number', low: 0, high: max } as const
      check.reportValue(['meter', index, 'start'], { code: 'bad-value', key: 'start', found: String(start), accepts })
    }
    if (shows === 'bar' && max === undefined && start === 0 && !check.inDoubt(['meter', index, 'max'])) {
      check.reportKey(['meter', index, 'shows'], { code: 'needs-key', key: 'shows = "bar"', needs: ['max'] })
    }
  })
}
