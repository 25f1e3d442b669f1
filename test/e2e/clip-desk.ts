import { statSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../../src/core/collections'
import type { Player } from '../../src/core/replay/players'
import type { Replay } from '../../src/core/replay/replay'
import { formatReplay } from '../../src/main/archive/replay-files'
import { play, type Game as Played } from '../golden/play'
import { modes } from '../rules/bundled'
import type { Game } from './harness'
import { choose } from './stored-matches'

/** Far busier than any bundled mode: the whole board moves. */
export const CROWD = `arena = { width = 64, height = 36, edges = "wrap" }
snakes = { lives = "unlimited", length = 12, delay_ms = 80 }
round = { time_limit_s = 60 }
wild = { count = 36 }
food = [{ keep = 400, lasts_ms = 700 }]`

/** A match of a bundled mode between bots, with a slip now and then so that they crash as people do. */
export function matchOf(file: string, choices: Partial<Played> = {}, people: Partial<Player>[] = []) {
  const mode = modes.find(({ id }) => id === `bundled/${file}`)?.mode
  if (!mode) throw new Error(`No bundled mode is called ${file}.`)
  const seats = mode.rules.max_players
  const players = range(1, seats).map((seat): Player => ({ seat, name: '', steering: 'compass', ...people[seat - 1] }))
  return play({ rules: mode, seats, slipEvery: 900, details: { players }, ...choices }).replay
}

/** Opens it in the viewer, paused. */
export async function watch(game: Game, replay: Replay) {
  const before = await game.page.$('.replay-bar')
  await game.drop(game.write('match.viboras', formatReplay(replay)))
  await before?.waitForElementState('hidden')
  await game.phase('playing')
  await game.keys.press('Space')
  await game.phase('paused')
}

/** Answers the next file dialog, which no test can reach, with a path in the profile. */
export async function saveNextAs(game: Game, name: string) {
  const path = join(game.profile, name)
  await game.app.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
    path,
  )
  return path
}

export const previewReady = (game: Game) => game.page.waitForSelector('.clip-preview[data-ready="true"]')

/** These two start from the viewer. */
export async function clipHere(game: Game) {
  await choose(game, 'Clip')
  await previewReady(game)
}

export async function clipBestHighlight(game: Game) {
  await game.page.click('.sharing button')
  await game.page.click('[data-best="true"] button:last-child')
  await previewReady(game)
}

/** From an open clip. The time is from the click until the player is told. */
export async function saveClip(game: Game, name: string) {
  const path = await saveNextAs(game, name)
  const began = performance.now()
  await choose(game, name.endsWith('.gif') ? 'Save as GIF' : 'Save as video')
  const toast = game.page.locator('.toasts p', { hasText: name })
  await game.page.waitForFunction((name) => document.querySelector('.toasts')!.textContent!.includes(name), name, {
    polling: 20,
    timeout: 120_000,
  })
  const seconds = (performance.now() - began) / 1000
  await toast.locator('button').dispatchEvent('click')
  return { path, seconds, megabytes: statSync(path).size / 1e6 }
}
