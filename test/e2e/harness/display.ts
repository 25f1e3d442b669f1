import { execFile, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { untilItWorks } from './until'

/** The process ends with this one, even when a test is cut short. */
export function spawnTied(command: string[], options: SpawnOptions) {
  return spawn('setpriv', ['--pdeathsig', 'TERM', ...command], options)
}

/** An X display with a window manager, so that focus is real. */
export class Display {
  /** In the title of the X window that holds the game. */
  gameTitle = 'Víboras'
  private awayFrom = ''

  private constructor(
    readonly name: string,
    private readonly processes: ChildProcess[] = [],
  ) {}

  static async open(size = '1920x1080') {
    if (process.env.VIBORAS_DISPLAY) return new Display(process.env.VIBORAS_DISPLAY)
    const server = spawnTied(
      ['Xvfb', '-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', `${size}x24`],
      {
        stdio: ['ignore', 'pipe', 'ignore'],
      },
    )
    const [number] = await once(server.stdout!, 'data', { signal: AbortSignal.timeout(30_000) })
    const display = new Display(`:${String(number).trim()}`, [server])
    display.processes.unshift(spawnTied(['openbox', '--sm-disable'], { env: display.env, stdio: 'ignore' }))
    await untilItWorks(() => display.xdotool('get_num_desktops'))
    // The window manager can miss a shortcut that is the first key a display ever gets.
    await display.xdotool('key', 'Shift_L')
    return display
  }

  /** For a program that should open here, in English, whatever the desktop around the tests. */
  get env(): NodeJS.ProcessEnv {
    const { WAYLAND_DISPLAY, ELECTRON_RUN_AS_NODE, NODE_OPTIONS, ...inherited } = process.env
    return { ...inherited, DISPLAY: this.name, XDG_SESSION_TYPE: 'x11', LANGUAGE: 'en_US', LC_ALL: 'C.UTF-8' }
  }

  async run(program: string, ...args: string[]) {
    return (await promisify(execFile)(program, args, { env: this.env, timeout: 30_000 })).stdout.trim()
  }

  xdotool(...args: string[]) {
    return this.run('xdotool', ...args)
  }

  /** Waits until the game's window has the keyboard, and gives its id. */
  focusedGame() {
    return untilItWorks(async () => {
      const title = await this.xdotool('getwindowfocus', 'getwindowname')
      if (!title.includes(this.gameTitle)) throw new Error(`The focus is on "${title}".`)
      return this.xdotool('getactivewindow')
    })
  }

  async setLayout(layout: string) {
    await this.run('setxkbmap', layout)
  }

  async takeFocusAway() {
    this.awayFrom = await this.focusedGame()
    this.processes.unshift(spawnTied(['xmessage', '-title', 'Elsewhere', 'Hello'], { env: this.env, stdio: 'ignore' }))
    await this.xdotool('search', '--sync', '--onlyvisible', '--name', 'Elsewhere', 'windowactivate', '--sync')
  }

  async giveFocusBack() {
    await this.xdotool('windowactivate', '--sync', this.awayFrom)
  }

  close() {
    for (const child of this.processes) child.kill()
  }
}
