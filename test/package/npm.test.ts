import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { DASH } from '../e2e/couch'
import { Display, Keyboard } from '../e2e/harness'
import { spawnTied } from '../e2e/harness/display'
import { PROJECT } from '../e2e/harness/game'
import { goldenReplay, output } from './system'

const scratch = mkdtempSync(join(tmpdir(), 'viboras-npm-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

async function tarball() {
  await output(['npm', 'pack', '--pack-destination', scratch], { cwd: PROJECT })
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
  )
}

/** A repository of its own, so that it holds the working tree as it is now. */
async function gitUrl() {
  const repository = join(scratch, 'viboras.git')
  const git = ['git', '--git-dir', repository, '--work-tree', PROJECT, '-c', 'user.name=test', '-c', 'user.email=']
  await output(['git', 'init', '--bare', repository])
  await output([...git, 'add', '--all'], { cwd: PROJECT })
  await output([...git, 'commit', '--quiet', '--no-gpg-sign', '--message', 'The working tree'])
  return `git+${pathToFileURL(repository)}`
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const cwd = join(scratch, name)
  const bin = join(cwd, 'node_modules/.bin/viboras')
  const viboras = (...args: string[]) => output([bin, ...args], { cwd })

  beforeAll(async () => {
    mkdirSync(cwd)
    await output(['npm', 'install', '--prefix', cwd, '--prefer-offline', '--no-audit', await source()], { cwd })
  })

  it('checks rule files', async () => {
    await viboras('check', 'underdog')
    writeFileSync(join(cwd, 'broken.toml'), '[[food]]\nkepp = 2\n')
    const failure = await viboras('check', 'broken.toml').catch((error) => error)
    expect(failure.code).toBe(1)
    expect(failure.stdout + failure.stderr).toMatch(/broken\.toml:2:1: .*keep/)
  })

  it('simulates', async () => {
    const report = await viboras('simulate', 'viboras', '--bots', 'normal,easy', '--rounds', '3', '--json')
    expect(JSON.parse(report)).toMatchObject({ rounds: 3, seats: [{ bot: 'normal' }, { bot: 'easy' }] })
  })

  it('stops a long simulation on Ctrl-C', async () => {
    const interrupted = ['timeout', '--preserve-status', '--signal=INT', '--kill-after=30', '3']
    const simulation = output([...interrupted, bin, 'simulate', 'viboras', '--rounds', '100000'], { cwd })
    await expect(simulation).rejects.toMatchObject({ code: 128 + constants.signals.SIGINT })
  })

  it('verifies a replay', async () => {
    await expect(viboras('verify', goldenReplay())).resolves.not.toBe('')
  })

  it('opens the game, and plays a match', async () => {
    const display = await Display.open()
    onTestFinished(() => display.close())
    const config = join(cwd, 'config')
    writeFileSync(join(cwd, 'mine.toml'), DASH)
    const game = spawnTied([bin, 'mine.toml'], {
      cwd,
      env: { ...display.env, XDG_CONFIG_HOME: config },
      stdio: 'ignore',
    })
    // The page chooses the mode and has it stored, so this shows that the page runs. A first start may fetch Electron.
    const settings = () => output(['cat', join(config, 'Víboras/settings.json')])
    await expect.poll(settings, { timeout: 300_000, interval: 250 }).toContain('opened/mine.toml')
    await display.focusedGame()
    const keys = new Keyboard(display)
    // Enter starts the match and skips the ready screen. The snake eats and meets the wall by itself.
    const history = async () => {
      const games = await output(['cat', join(config, 'Víboras/history/games-1.json')]).catch(() => '')
      if (!games) await keys.press('Enter')
      return games
    }
    await expect.poll(history, { timeout: 90_000, interval: 1000 }).toMatch(/"score": ?7/)
    const exited = once(game, 'exit')
    await keys.press('AltLeft+F4')
    expect((await exited)[0]).toBe(0)
  })
})
