import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { gears, U_TURNS } from './couch'
import { Display, Game } from './harness'
import { spawnTied } from './harness/display'

const SOCKET = 'wayland-test'

/** Weston in a window of an X display, which passes real keys on to it. Gives what a program needs to find it. */
async function startWeston(display: Display) {
  const XDG_RUNTIME_DIR = mkdtempSync(join(tmpdir(), 'viboras-wayland-'))
  const options = ['--backend=x11-backend.so', '--use-pixman', '--shell=kiosk-shell.so', '--no-config']
  const weston = spawnTied(['weston', ...options, `--socket=${SOCKET}`, '--width=1280', '--height=720'], {
    env: { ...display.env, XDG_RUNTIME_DIR },
    stdio: 'ignore',
  })
  onTestFinished(() => {
    weston.kill()
    rmSync(XDG_RUNTIME_DIR, { recursive: true, force: true })
  })
  await expect.poll(() => existsSync(join(XDG_RUNTIME_DIR, SOCKET))).toBe(true)
  return { XDG_RUNTIME_DIR, WAYLAND_DISPLAY: SOCKET, XDG_SESSION_TYPE: 'wayland', DISPLAY: '' }
}

it('opens on Wayland by itself, with no X display to fall back on, and takes keys there', async () => {
  const display = await Display.open()
  display.gameTitle = 'Weston'
  const game = new Game(display, { env: await startWeston(display) })
  onTestFinished(() => game.close())
  await game.start([game.write('rules/test.toml', U_TURNS), '--seed', '1'])
  await game.page.waitForSelector('.start:focus')
  await game.keys.press('Enter')
  await game.phase('play')
  await game.keys.press('ArrowLeft')
  await expect.poll(async () => (await gears(game))[0]).toBe('Slow')
  expect(game.errors).toEqual([])
})
