import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, it } from 'vitest'
import { electronRuntime } from '../../build/runtime.js'
import { PROJECT } from '../e2e/harness/game'
import { builtPackage } from './system'

const unpacked = builtPackage('-unpacked')
const archive = join(unpacked, 'resources/app.asar')

it('holds built output and every bundled mode, nothing else, in under 10 MB', () => {
  const paths = listPackage(archive, { isPack: false })
  const allowed = /^\/(package\.json$|rules|out($|\/(main|preload|renderer|THIRD-PARTY)))/
  expect(paths.filter((path) => !allowed.test(path) || /\.(tsx?|map)$/.test(path))).toEqual([])
  const rules = readdirSync(join(PROJECT, 'rules'), { recursive: true }).map((path) => `/rules/${path}`)
  expect(paths).toEqual(expect.arrayContaining(rules))
  expect(statSync(archive).size).toBeLessThan(10_000_000)
})

it('has its fuses set', async () => {
  const wire = await getCurrentFuseWire(join(unpacked, 'viboras'))
  const states = Object.entries(wire).map(([fuse, state]) => [FuseV1Options[fuse], state === '1'.charCodeAt(0)])
  expect(Object.fromEntries(states)).toMatchObject({
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    OnlyLoadAppFromAsar: true,
    EnableEmbeddedAsarIntegrityValidation: true,
  })
})

it('carries the licences of what it bundles', () => {
  const licences = readFileSync(join(unpacked, 'THIRD-PARTY-LICENCES.txt'), 'utf8')
  for (const name of [
    'pixi.js',
    'preact',
    'zod',
    'atomically',
    'mediabunny',
    'gifenc',
    ...['fredoka', 'baloo-2', 'm-plus-rounded-1c'].map((font) => `@fontsource/${font}`),
  ]) {
    expect(licences).toContain(`\n${name} `)
  }
  expect(licences).toMatch(/SIL Open Font License/i)
  expect(readdirSync(unpacked)).toEqual(expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']))
})

it.each(['.deb', '.tar.gz'])('says in the name of the %s whether it is a test build', (ending) => {
  expect(builtPackage(ending).endsWith(`-test-build${ending}`)).toBe('fallback' in electronRuntime())
})
