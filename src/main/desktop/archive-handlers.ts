import { app, dialog, type BrowserWindow } from 'electron'
import { basename, extname, join } from 'node:path'
import { z } from 'zod'
import { matchId, playerName, replaySchema } from '../../core/replay/schema'
import { dayOf } from '../../core/stats/day'
import { bestGame, couchWins, recordHolders, recordTables } from '../../core/stats/records'
import { statisticsOf } from '../../core/stats/statistics'
import { gameSchema } from '../../core/stored/history'
import type { ArchiveRequests } from '../../preload/contract'
import { formatCsv } from '../archive/csv'
import { formatReplay, replayFileName } from '../archive/replay-files'
import { reasonOf, writeAtomically } from '../storage/stored-file'
import type { Handlers } from './gateway'
import type { Services } from './services'

const NOTHING = z.tuple([])
const ID = z.tuple([matchId])

export function archiveHandlers(window: BrowserWindow, services: Services): Pick<Handlers, keyof ArchiveRequests> {
  const { archive, announcer, notify } = services

  /** The list changes at once, before the disk has answered. */
  function announcingSaves<Result>(writing: Result): Result {
    announcer.announce('savesChanged', archive.saves.outlines)
    return writing
  }

  async function saveAs(name: string, text: string): Promise<string | undefined> {
    const extension = extname(name).slice(1)
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), name),
      filters: [{ name: `*.${extension}`, extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (!filePath) return undefined
    const file = basename(filePath)
    try {
      await writeAtomically(filePath, text)
      return file
    } catch (error) {
      notify({ code: 'cannot-write', file, reason: reasonOf(error) })
      return undefined
    }
  }

  return {
    saveMatch: { takes: z.tuple([replaySchema]), run: (replay) => announcingSaves(archive.saves.save(replay)) },
    keepMatch: {
      takes: z.tuple([gameSchema, replaySchema.nullable()]),
      run: (game, replay) => announcingSaves(archive.keep(game, replay ?? undefined)),
    },
    starGame: { takes: z.tuple([matchId, z.boolean()]), run: (id, starred) => archive.star(id, starred) },
    nameGame: { takes: z.tuple([matchId, playerName]), run: (id, name) => archive.rename(id, name) },
    readReplay: { takes: ID, run: (id) => archive.read(id) },
    readBestReplay: {
      takes: NOTHING,
      async run() {
        const game = bestGame((await archive.games()).filter(({ id }) => archive.hasReplay(id)))
        const replay = game && (await archive.read(game.id)).replay
        return replay && { game, replay }
      },
    },
    listReplays: {
      takes: NOTHING,
      async run() {
        const games = await archive.games()
        const holders = recordHolders(games)
        const kept = games.filter(({ id }) => archive.hasReplay(id)).reverse()
        return kept.map((game) => ({ ...game, holdsRecord: holders.has(game.id) }))
      },
    },
    readTable: {
      takes: z.tuple([z.string()]),
      run: async (key) => recordTables(await archive.games()).find((table) => table.key === key)?.games ?? [],
    },
    readRecords: {
      takes: NOTHING,
      async run() {
        const games = await archive.games()
        return { tables: recordTables(games).map(({ key, latest }) => ({ key, latest })), wins: couchWins(games) }
      },
    },
    readStatistics: {
      takes: z.tuple([z.object({ modeId: z.string().optional(), person: z.string().optional() })]),
      run: async (choice) => statisticsOf(await archive.games(), choice),
    },
    exportReplay: {
      takes: ID,
      async run(id) {
        const { replay } = await archive.read(id)
        if (!replay) return undefined
        const mode = replay.setup.rules.name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
        return saveAs(replayFileName(`${dayOf(new Date(replay.details.startedAt))} ${mode}`), formatReplay(replay))
      },
    },
    exportGames: {
      takes: NOTHING,
      run: async () =>
        saveAs(`viboras-${dayOf(new Date())}.csv`, formatCsv(await archive.games(), app.getSystemLocale())),
    },
  }
}
