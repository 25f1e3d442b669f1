import { app, dialog, type BrowserWindow } from 'electron'
import { basename, extname, join } from 'node:path'
import { z } from 'zod'
import { matchId, playerName, replaySchema } from '../../core/replay/schema'
import { playThrough } from '../../core/replay/verify'
import { dayOf } from '../../core/stats/day'
import { bestGame, couchWins, recordHolders, recordTables } from '../../core/stats/records'
import { statisticsOf } from '../../core/stats/statistics'
import { gameSchema } from '../../core/stored/history'
import type { ArchiveRequests } from '../../preload/contract'
import { formatCsv } from '../archive/csv'
import { inSlices } from '../archive/in-slices'
import { formatReplay, replayFileName } from '../archive/replay-files'
import { reasonOf, withEnding, writeAtomically } from '../storage/stored-file'
import type { Handlers } from './gateway'
import { currentText, type Services } from './services'

const NOTHING = z.tuple([])
const ID = z.tuple([matchId])

export function archiveHandlers(window: BrowserWindow, services: Services): Pick<Handlers, keyof ArchiveRequests> {
  const { archive, announcer, notify } = services

  const announceSaves = (): void => announcer.announce('savesChanged', archive.saves.outlines)
  archive.found.on('saves', announceSaves).on('games', () => announcer.announce('gamesFound', null))

  /** The list changes at once, before the disk has answered. */
  function announcingSaves<Result>(writing: Result): Result {
    announceSaves()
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
    const path = withEnding(filePath, extname(name))
    const file = basename(path)
    try {
      await writeAtomically(path, text)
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
        const game = bestGame((await archive.knownGames()).filter(({ id }) => archive.hasReplay(id)))
        const replay = game && (await archive.read(game.id)).replay
        return replay && { game, replay }
      },
    },
    listReplays: {
      takes: NOTHING,
      async run() {
        const games = await archive.knownGames()
        const holders = recordHolders(games)
        const kept = games.filter(({ id }) => archive.hasReplay(id)).reverse()
        return kept.map((game) => ({ ...game, holdsRecord: holders.has(game.id) }))
      },
    },
    readTable: {
      takes: z.tuple([z.string()]),
      run: async (key) => recordTables(await archive.knownGames()).find((table) => table.key === key)?.games ?? [],
    },
    readRecords: {
      takes: NOTHING,
      async run() {
        const games = await archive.knownGames()
        return { tables: recordTables(games).map(({ games, ...table }) => table), wins: couchWins(games) }
      },
    },
    readStatistics: {
      takes: z.tuple([z.object({ modeId: z.string().optional(), person: z.string().optional() })]),
      run: async (choice) => statisticsOf(await archive.knownGames(), choice),
    },
    exportReplay: {
      takes: ID,
      async run(id) {
        const { replay, fault } = await archive.read(id)
        if (!replay) return fault
        const mismatch = await inSlices(playThrough(replay))
        if (mismatch) return { code: 'differs', ...mismatch }
        const mode = replay.setup.rules.name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
        return saveAs(replayFileName(`${dayOf(new Date(replay.details.startedAt))} ${mode}`), formatReplay(replay))
      },
    },
    exportGames: {
      takes: NOTHING,
      async run() {
        const csv = formatCsv(await archive.games(), app.getSystemLocale(), currentText(services).game.seats)
        return saveAs(`viboras-${dayOf(new Date())}.csv`, await inSlices(csv))
      },
    },
  }
}
