import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { playFourSeatRound } from './four-seat-round'
import { Player } from './player'
import { builtPackage } from './system'

let player: Player
let folder: string

beforeAll(async () => {
  player = await Player.arrive()
  folder = join(player.home, 'Mis juegos', 'Víboras del año')
  await player.run('mkdir', '-p', folder)
  const archive = player.receive('download.tar.gz', readFileSync(builtPackage('.tar.gz')))
  await player.run('tar', '-xzf', archive, '-C', folder, '--strip-components=1')
})

afterAll(() => player.leave())

it('plays a four-seat round from a path with spaces and accents', async () => {
  await playFourSeatRound(player, join(folder, 'viboras'))
  expect(await player.quit()).toBe(0)
})

it('adds itself to the menu, and takes itself out again', async () => {
  const entry = join(player.home, '.local/share/applications/viboras.desktop')
  await player.run(join(folder, 'add-to-menu'))
  expect(await player.run('desktop-file-validate', entry)).toBe('')
  // gio names only an entry whose program it can find.
  expect(await player.run('gio', 'mime', 'application/x-viboras')).toMatch(/^Default .*: viboras\.desktop$/m)
  await player.run(join(folder, 'add-to-menu'), '--remove')
  expect(existsSync(entry)).toBe(false)
})
