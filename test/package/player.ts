import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { Display, spawnTied } from '../e2e/harness/display'
import { Driver } from '../e2e/harness/driver'
import { untilItWorks } from '../e2e/harness/until'
import { IS_ROOT, output } from './system'

const AS_ORDINARY_USER = IS_ROOT
  ? ['setpriv', '--reuid=nobody', '--regid=nogroup', '--clear-groups', '--pdeathsig=TERM']
  : []

/** An ordinary user with an empty home folder, far from the checkout, who starts what is installed. */
export class Player extends Driver {
  readonly home = mkdtempSync(join(tmpdir(), 'viboras-home-'))
  readonly profile = join(this.home, '.config', 'Víboras')
  private game?: ChildProcess

  static async arrive() {
    const player = new Player(await Display.open())
    chmodSync(player.home, 0o755)
    if (IS_ROOT) await output(['chown', 'nobody:nogroup', player.home])
    return player
  }

  private get options() {
    const { PATH, DISPLAY, LANGUAGE, LC_ALL } = this.display.env
    return { cwd: this.home, env: { PATH, DISPLAY, LANGUAGE, LC_ALL, HOME: this.home } }
  }

  run(...command: string[]) {
    return output([...AS_ORDINARY_USER, ...command], this.options)
  }

  /** Puts a file in the home folder, and gives its name back. */
  receive(name: string, contents: string | Uint8Array) {
    writeFileSync(join(this.home, name), contents)
    return name
  }

  /** The fuses shut out Playwright's launcher, so it looks in through Chromium's debugging port. */
  async start(program: string, ...args: string[]) {
    const command = [...AS_ORDINARY_USER, program, '--remote-debugging-port=0', ...args]
    this.game = spawnTied(command, { ...this.options, stdio: ['ignore', 'ignore', 'pipe'] })
    let log = ''
    this.game.stderr!.on('data', (text) => (log += text))
    const address = await untilItWorks(async () => {
      const found = /DevTools listening on (\S+)/.exec(log)
      if (!found) throw new Error(`${program} did not start:\n${log}`)
      return found[1]
    })
    // Playwright would wait for ever on a window that is still being made.
    await this.display.focusedGame()
    const [context] = (await chromium.connectOverCDP(address)).contexts()
    await this.attach(context.pages()[0] ?? (await context.waitForEvent('page')))
  }

  /** What the kernel says of the process that runs the page. */
  async pageProcessStatus() {
    const session = await this.page.context().browser()!.newBrowserCDPSession()
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    return readFileSync(`/proc/${processInfo.find(({ type }) => type === 'renderer')!.id}/status`, 'utf8')
  }

  /** Closes the window as a person does, or sends a signal, and gives the exit status. */
  async quit(signal?: NodeJS.Signals) {
    const exited = once(this.game!, 'exit')
    if (signal) this.game!.kill(signal)
    else await this.keys.press('AltLeft+F4')
    return (await exited)[0]
  }

  /** The contents of the player's own files, by path. Chromium's are left out. */
  files() {
    const paths = readdirSync(this.profile, { recursive: true, encoding: 'utf8' })
    const own = paths.filter((path) => /\.(jsonl?|viboras|toml)$/.test(path) && !path.startsWith('chromium'))
    return Object.fromEntries(own.map((path) => [path, readFileSync(join(this.profile, path), 'utf8')]))
  }

  async leave() {
    if (this.game?.kill('SIGKILL')) await once(this.game, 'exit')
    this.display.close()
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }
}
