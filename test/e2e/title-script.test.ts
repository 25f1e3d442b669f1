import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { PROJECT } from './harness/game'

const ASSETS = join(PROJECT, 'out', 'renderer', 'assets')

it.each(['ZodError', 'PixiJS'])('the library with %s is loaded, but not before the title shows', (trace) => {
  const page = readFileSync(join(ASSETS, '..', 'index.html'), 'utf8')
  const holders = readdirSync(ASSETS).filter((name) => readFileSync(join(ASSETS, name), 'utf8').includes(trace))
  expect(holders).not.toEqual([])
  expect(holders.filter((name) => page.includes(name))).toEqual([])
})
