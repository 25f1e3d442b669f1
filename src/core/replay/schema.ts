import { z } from 'zod'
import { MAX_HEIGHT } from '../arena/arena'
import { DIRECTIONS } from '../arena/direction'
import { createGround } from '../arena/grid'
import { parseMap } from '../arena/map'
import { SCENERIES } from '../arena/sceneries'
import { firstBlockedStart } from '../arena/starts'
import { MAX_SEED } from '../chance'
import { MOST_HELP } from '../engine/state/help'
import { ENGINE_REVISION } from '../engine/state/revision'
import type { StagedArena } from '../engine/state/setup'
import { faultsIn } from '../rules/check'
import { checkFormulas } from '../rules/check-formulas'
import { checkNames } from '../rules/check-names'
import type { Path } from '../rules/document'
import { isFixed } from '../rules/written-cell'
import { MAX_ROTATED_ARENAS, MOST_TWISTS } from '../rules/limits'
import { neededLength } from '../rules/opening'
import { rulesSchema, SKILLS } from '../rules/schema'
import { kindsOf } from '../rules/things'
import { perLanguage } from '../rules/translations'
import { MAX_SEATS } from '../seats'
import { HASH_TICKS } from './hash'
import { COLORS, HATS, LONGEST_PLAYER_NAME, PACE_RANGE, PATTERNS, SPEED_RANGE, STEERINGS } from './players'
import type { Replay } from './replay'
import { isCommandString } from './script'

/** A match's id names its files, so it may hold nothing that a path could make use of. */
export const matchId = z.string().regex(/^[a-z\d-]{1,64}$/)
export const playerName = z.string().max(LONGEST_PLAYER_NAME)
export const personId = z.string().max(400)
export const help = z.int().min(0).max(MOST_HELP)
export const pace = z.int().min(PACE_RANGE.low).max(PACE_RANGE.high)

const seat = z.int().min(1).max(MAX_SEATS)
const perSeat = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(MAX_SEATS)

const titled = rulesSchema.extend({ name: rulesSchema.shape.name.unwrap() })

export const playerSchema = z.object({
  seat,
  person: personId.optional(),
  name: playerName,
  bot: z.enum(SKILLS).optional(),
  steering: z.enum(STEERINGS),
  hat: z.enum(HATS).optional(),
  color: z.enum(COLORS).optional(),
  pattern: z.enum(PATTERNS).optional(),
})

export const detailsSchema = z.object({
  id: matchId,
  modeId: z.string().max(300),
  startedAt: z.iso.datetime(),
  speed: z.int().min(SPEED_RANGE.low).max(SPEED_RANGE.high),
  players: perSeat(playerSchema),
  day: z.iso.date().optional(),
  takenOver: z.boolean().optional(),
  takenOverAt: z.object({ round: z.int().min(1), tick: z.int().min(0) }).optional(),
  trial: z.boolean().optional(),
  twists: z
    .array(titled.pick({ name: true, description: true, hints: true, ...perLanguage(() => true as const) }))
    .max(MOST_TWISTS)
    .optional(),
  challenge: z.boolean().optional(),
  partyRound: z.int().min(1).optional(),
})

const setup = z.object({
  seed: z.int().min(0).max(MAX_SEED),
  seats: perSeat(
    z.object({
      seat,
      team: z.int().min(0).max(MAX_SEATS),
      pace,
      haunts: z.boolean().optional(),
      help: help.optional(),
    }),
  ),
  evensOut: z.boolean().optional(),
  firstAlone: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1)
    .optional(),
  rules: titled,
  arenas: z
    .array(
      z.object({
        id: z.string().max(100),
        map: z.array(z.string()).min(1).max(MAX_HEIGHT),
        wrap: z.boolean(),
        look: z.enum(SCENERIES).optional(),
        starts: perSeat(z.object({ x: z.int().min(0), y: z.int().min(0), heading: z.literal(DIRECTIONS) })),
      }),
    )
    .min(1)
    .max(MAX_ROTATED_ARENAS),
})

const HASH_DIGITS = 8

const roundLog = z
  .object({
    ticks: z.int().min(0),
    commands: z.array(z.string().refine(isCommandString)),
    hashes: z.string().regex(/^[\da-f ]*$/),
    lastHash: z.string().regex(/^[\da-f]{8}$/),
    winners: z.array(seat).max(MAX_SEATS).optional(),
  })
  .refine(({ ticks, hashes }) => Math.ceil(hashes.length / (HASH_DIGITS + 1)) === Math.floor(ticks / HASH_TICKS), {
    path: ['hashes'],
  })

function isPlayable(arena: StagedArena, { rules, seats }: Replay['setup']): boolean {
  const drawing = arena.map.join('\n')
  const { rows, faults } = parseMap(drawing)
  if (faults.length > 0 || rows.join('\n') !== drawing || rows.length !== arena.map.length) return false
  const ground = createGround(arena)
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < ground.width && y < ground.height
  return (
    arena.starts.length === seats.length &&
    arena.starts.every(({ x, y }) => isInside(x, y)) &&
    !firstBlockedStart(ground, arena.starts, neededLength(rules)) &&
    kindsOf(rules).every(({ rule: { at = [] } }) => at.every((cell) => !isFixed(cell) || isInside(...cell)))
  )
}

/**
 * Finds only what the engine cannot run. A rule file's other checks are left out on purpose: they may grow stricter,
 * and a match that was once played must open for good.
 */
function unplayablePart({ details, setup }: Replay): Path | undefined {
  const seats = setup.seats.map((each) => each.seat)
  if (seats.some((each, index) => index > 0 && each <= seats[index - 1])) return ['setup', 'seats']
  if (details.players.map((each) => each.seat).join() !== seats.join()) return ['details', 'players']
  const [fault] = faultsIn(setup.rules, [checkNames, checkFormulas])
  if (fault) return ['setup', 'rules', ...fault.path]
  const arena = setup.arenas.findIndex((each) => !isPlayable(each, setup))
  return arena < 0 ? undefined : ['setup', 'arenas', arena]
}

export const replaySchema: z.ZodType<Replay> = z
  .object({
    engine: z.int().min(1).max(ENGINE_REVISION),
    details: detailsSchema,
    setup,
    rounds: z.array(roundLog).min(1),
  })
  .check(({ value, issues }) => {
    const path = issues.length === 0 && unplayablePart(value)
    if (path) issues.push({ code: 'custom', input: value, path: [...path] })
  })
