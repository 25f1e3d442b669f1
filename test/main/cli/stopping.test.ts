import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { scratchFolder } from '../scratch-folder'
import { CLI } from './viboras'

/** Its warning is printed just before the long work begins. */
const WITH_A_WARNING = 'set /A "Snakes=2"\nnot understood'

it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  'stops a busy command on %s',
  async (signal) => {
    const file = join(scratchFolder(), 'long.txt')
    writeFileSync(file, WITH_A_WARNING)
    const command = spawn(process.execPath, [CLI, 'simulate', file, '--rounds', '100000'])
    onTestFinished(() => void command.kill('SIGKILL'))
    await once(command.stderr, 'data')
    command.kill(signal)
    expect(await once(command, 'exit')).toEqual([null, signal])
  },
)
