import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createChance, drawBetween } from '../../../src/core/chance'
import { range } from '../../../src/core/collections'
import type { Replay } from '../../../src/core/replay/replay'
import type { GameEntry } from '../../../src/core/stored/history'
import { formatStored } from '../../../src/core/stored-format'
import { HISTORY_FORMAT, PAGE_GAMES } from '../../../src/main/archive/history'
import { formatReplay } from '../../../src/main/archive/replay-files'
import { modeOf, play } from '../../golden/play'

const NAMES = ['Begoña', 'Iñaki', 'Ana', 'María José']

/** A profile's files, by path. */
export function profileFiles(games: GameEntry[], replays: Replay[] = []): Record<string, string> {
  const pages = range(1, Math.ceil(games.length / PAGE_GAMES)).map((page) => [
    `history/games-${page}.json`,
    formatStored({ games: games.slice((page - 1) * PAGE_GAMES, page * PAGE_GAMES) }, HISTORY_FORMAT),
  ])
  const shelved = replays.map((replay) => [`replays/${replay.details.id}.viboras`, formatReplay(replay)])
  return Object.fromEntries([...pages, ...shelved])
}

function playBundled(fileName: string, seed: number, seats: number, details = {}) {
  const rules = modeOf(readFileSync(join(import.meta.dirname, '../../../rules', fileName), 'utf8'), fileName)
  const players = range(1, seats).map((seat) => ({
    seat,
    name: NAMES[(seed + seat) % NAMES.length],
    steering: 'compass' as const,
  }))
  const startedAt = new Date(Date.UTC(2026, 10, 1, 7 * seed, 13 * seed)).toISOString()
  const modeId = `bundled/${fileName}`
  return play({ rules, seats, seed, wins: 2, slipEvery: 500, details: { modeId, players, startedAt, ...details } })
}

/** Some evenings of real games: on the couch, and then alone. */
export function livedInFiles() {
  const played = [
    playBundled('classic.toml', 1, 1, { speed: 150 }),
    playBundled('classic.toml', 2, 1, { day: '2026-11-01' }),
    ...range(3, 22).map((seed) => playBundled('classic.toml', seed, 1)),
    ...range(23, 26).map((seed) => playBundled('viboras.toml', seed, 3 + (seed % 2))),
    ...range(27, 30).map((seed) => playBundled('classic.toml', seed, 1)),
  ]
  return profileFiles(
    played.map(({ game }, index) => ({ ...game, starred: index % 4 === 0 })),
    played.map(({ replay }) => replay),
  )
}

/** Two real games, repeated under other ids, names and scores. The last is a solo game, and has its replay. */
export function longHistory(count: number) {
  const [solo, couch] = [playBundled('classic.toml', 1, 1), playBundled('viboras.toml', 2, 4)]
  const chance = createChance(1)
  const games = range(1, count - 1).map((number) => {
    const { game } = number % 4 === 0 ? couch : solo
    const ticks = drawBetween(chance, 600, 30_000)
    const score = drawBetween(chance, 0, Math.round(ticks / 30))
    const seats = game.seats.map((seat) => ({ ...seat, score, name: NAMES[(number + seat.seat) % 3] }))
    return { ...game, id: `old-${number}`, ticks, seats }
  })
  return profileFiles([...games, solo.game], [solo.replay])
}
