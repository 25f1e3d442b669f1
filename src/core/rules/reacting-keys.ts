import {
  color,
  flag,
  flagOr,
  formula,
  nameOf,
  namesOf,
  numbers,
  oneOf,
  ownName,
  picture,
  spot,
  table,
  showingText,
  translations,
  whole,
} from './fields'
import { BUILT_IN_POWERS, EVENTS, LOOKS, PLACES, SOUNDS, WALL_WORD, WHO } from './vocabulary'

export const LONGEST_MS = 3_600_000
const LONGEST_LABEL = 24
export const LONGEST_SAYING = 40
const MILLION = 1_000_000

const SUBJECTS = ['snake', 'food', 'event', 'thing', 'target'] as const

const inRule = (low?: number, high?: number): ReturnType<typeof formula> =>
  formula({ subjects: SUBJECTS, ...(low !== undefined && { low, high }) })

export const powerNames = (): ReturnType<typeof namesOf> => namesOf(['power'], BUILT_IN_POWERS)

export const labelled = {
  label: showingText(LONGEST_LABEL).optional(),
  ...translations({ label: showingText(LONGEST_LABEL).optional() }),
}

/** The keys of a rule that act, in the order that they run. `EFFECTS` in the engine says what each does. */
export const ACTIONS = {
  do: inRule().optional(),
  points: inRule(-MILLION, MILLION).optional(),
  grow: inRule(-999, 999).optional(),
  lives: inRule(-99, 99).optional(),
  turbo: inRule(-9, 9).optional(),
  reverse: inRule(-9, 9).optional(),
  take: powerNames().optional(),
  give: powerNames().optional(),
  pass: nameOf(['power'], BUILT_IN_POWERS).optional(),
  join: oneOf(['me', 'other']).optional(),
  flip: flag().optional(),
  warp: spot(['random']).optional(),
  remove: flagOr('target', 'both').optional(),
  place: nameOf(['food', 'thing', 'zone'], [WALL_WORD]).optional(),
  clear: nameOf(['food', 'thing', 'zone'], [WALL_WORD]).optional(),
  say: showingText(LONGEST_SAYING).optional(),
  sound: oneOf(SOUNDS).optional(),
  crash: flag().optional(),
  win: flag().optional(),
}

/** A missing `event` or `name` is reported by the check, which can say what to write. */
export const on = table({
  event: oneOf(EVENTS).optional(),
  every_s: whole(1, 3600).optional(),
  every_ms: whole(10, LONGEST_MS).optional(),
  food: nameOf(['food']).optional(),
  thing: nameOf(['thing', 'food']).optional(),
  target: nameOf(['thing', 'food']).optional(),
  zone: nameOf(['zone']).optional(),
  power: nameOf(['power'], BUILT_IN_POWERS).optional(),
  if: inRule().optional(),
  rest_ms: inRule(0, LONGEST_MS).optional(),
  who: oneOf(WHO).optional(),
  only: inRule().optional(),
  radius: formula({ low: 0, high: 50, subjects: SUBJECTS, words: [] }).optional(),
  ...ACTIONS,
  for_ms: inRule(0, LONGEST_MS).optional(),
  count: inRule(0, 500).optional(),
  where: spot(PLACES, ['zone', 'thing']).optional(),
  shape: oneOf(['patch', 'cross']).optional(),
  label: labelled.label,
  ...translations({ say: showingText(LONGEST_SAYING).optional(), label: labelled.label }),
})

export const power = table({
  name: ownName().optional(),
  ...labelled,
  look: picture(LOOKS).optional(),
  color: color().optional(),
  pace: whole(10, 400).optional(),
  like: namesOf([], BUILT_IN_POWERS).optional(),
  for_ms: whole(0, LONGEST_MS).optional(),
})

export const zone = table({
  name: ownName().optional(),
  center: numbers('w', 'h').optional(),
  rect: numbers('x', 'y', 'w', 'h').optional(),
  sign: whole(0, 9).optional(),
  home: numbers('w', 'h').optional(),
  aimed_at: flag().optional(),
  owned: flag().optional(),
  ...labelled,
  color: color().optional(),
  look: picture(LOOKS).optional(),
  solid: formula().optional(),
  jump_s: whole(1, 3600).optional(),
  copies: formula({ low: 0, high: 16 }).optional(),
})

export const meter = table({
  name: ownName().optional(),
  ...labelled,
  start: whole(0, MILLION).optional(),
  max: whole(1, MILLION).optional(),
  shows: oneOf(['number', 'bar', 'hidden']).optional(),
  lasting: flagOr('match').optional(),
})

export const ZONE_SHAPES = ['center', 'rect', 'sign', 'home'] as const
