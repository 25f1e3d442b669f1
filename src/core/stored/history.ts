import { z } from 'zod'
import { detailsSchema, help, pace, playerSchema } from '../replay/schema'
import { rulesSchema } from '../rules/schema'
import { perLanguage } from '../rules/translations'
import { MAX_SEATS } from '../seats'

export const HISTORY_VERSION = 1

const count = z.int().min(0)
const modeName = z.string().max(100)
const digest = z.string().regex(/^[\da-f]{16}$/)

const seatResult = playerSchema.omit({ steering: true, hat: true }).extend({
  /** Over all rounds. */
  score: z.int(),
  /** At the end of the last round. */
  length: count,
  roundsWon: count,
  won: z.boolean(),
})

const translatedName = z.object({ name: modeName }).optional()

export const gameSchema = detailsSchema.omit({ players: true, twists: true }).extend({
  mode: z.object({ name: modeName, es: translatedName, ...perLanguage(() => translatedName) }),
  ticks: count,
  rounds: count,
  /** False for a match that was left. */
  finished: z.boolean(),
  /** Seats that share a team count once. */
  sides: z.int().min(1).max(MAX_SEATS),
  seats: z.array(seatResult).min(1).max(MAX_SEATS),
  /** With `speed` and `day`, the record table that the game plays for. `arenaId` and `options` only name it. */
  table: z
    .object({
      rules: digest,
      arena: digest,
      arenaId: z.string().max(100),
      pace,
      help: help.optional(),
      options: rulesSchema.shape.option,
    })
    .optional(),
  starred: z.boolean().optional(),
})

export const historyPageSchema = z.object({ games: z.array(gameSchema) })

/** What the history keeps of a match for good, also once its replay has gone. */
export type GameEntry = z.output<typeof gameSchema>
export type SeatResult = GameEntry['seats'][number]
export type HistoryPage = z.output<typeof historyPageSchema>

/** What can be told of a match without playing it through. */
export type MatchOutline = Pick<GameEntry, 'id' | 'startedAt' | 'day' | 'mode' | 'ticks' | 'rounds'> & {
  seats: Pick<SeatResult, 'seat' | 'name' | 'bot' | 'color' | 'pattern'>[]
}
