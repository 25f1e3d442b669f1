import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { electronRuntime } from '../../build/runtime.js'
import { PROJECT } from '../../build/tools.js'
import { CLI } from '../main/cli/viboras'
import { scratchFolder } from '../main/scratch-folder'

it("shows the installer's own error when Electron cannot be installed", () => {
  const cwd = scratchFolder()
  const electron = join(cwd, 'node_modules', 'electron')
  mkdirSync(electron, { recursive: true })
  writeFileSync(join(electron, 'package.json'), '{}')
  writeFileSync(join(electron, 'install.js'), 'throw new Error("ENOSPC: no space left on device")')
  cpSync(join(PROJECT, 'build', 'runtime.js'), join(cwd, 'runtime.mjs'))
  const script = 'import("./runtime.mjs").then((runtime) => runtime.electronRuntime())'
  const env = { XDG_CACHE_HOME: cwd, PATH: cwd }
  const { status, stderr } = spawnSync(process.execPath, ['-e', script], { cwd, env, encoding: 'utf8' })
  expect(status).toBe(1)
  expect(stderr).toMatch(/ENOSPC: no space left on device[^]*Electron could not be installed/)
})

// Inside a user namespace that maps nobody, no other can be made: just what an ordinary user meets on Ubuntu 24.04.
const DENYING_NAMESPACES = ['--user']
const canPretend = spawnSync('unshare', [...DENYING_NAMESPACES, 'true']).status === 0

it.runIf(canPretend)('prints the command that mends the sandbox where user namespaces are denied', () => {
  const helper = join(dirname(electronRuntime().executable), 'chrome-sandbox')
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  const command = [...DENYING_NAMESPACES, process.execPath, CLI]
  const { status, stderr } = spawnSync('unshare', command, { env, encoding: 'utf8' })
  expect(status).toBe(1)
  expect(stderr).toContain(`sudo chown root:root '${helper}' && sudo chmod 4755 '${helper}'`)
})
