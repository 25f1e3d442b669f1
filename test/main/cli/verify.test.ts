import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../scratch-folder'
import { viboras } from './viboras'

const FIXTURES = join(import.meta.dirname, '../../fixtures')

it('says of a replay and a saved match that they verify', () => {
  expect(viboras(['verify', 'replays/couch.viboras', 'stored/saved-1.viboras'], { cwd: FIXTURES })).toEqual({
    status: 0,
    stdout: expect.stringMatching(
      /couch.viboras: ok \(finished, 2 rounds, \d+ ticks\)\n.*: ok \(unfinished, 1 round, 500 ticks\)\n$/,
    ),
    stderr: '',
  })
})

it('names the first tick that differs, and the fault of each file that does not open', () => {
  const cwd = scratchFolder()
  const text = readFileSync(join(FIXTURES, 'replays/couch.viboras'), 'utf8')
  writeFileSync(join(cwd, 'edited.viboras'), text.replace(/("hashes": "\w+) \w+/, '$1 00000000'))
  writeFileSync(join(cwd, 'half.viboras'), text.slice(0, 500))
  const { status, stderr } = viboras(['verify', 'edited.viboras', 'half.viboras', 'gone.viboras'], { cwd })
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    1,
    'edited.viboras: play differs from the record at tick 720 of round 1, and last agreed at tick 360',
    'half.viboras: it is empty, cut short or garbled',
    'gone.viboras: it is not there',
  ])
})
