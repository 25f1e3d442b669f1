import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { parseLaunchRequest } from '../../src/main/launch-request'

it("finds the file and the seed among Chromium's switches", () => {
  const args = ['--no-sandbox', '--user-data-dir=x', 'app', '--seed', '7', 'a b.toml']
  expect(parseLaunchRequest(args, true)).toEqual({ paths: [resolve('a b.toml')], seed: 7 })
})

it('takes the URL that a file manager gives', () => {
  const path = resolve('año 1.viboras')
  expect(parseLaunchRequest([pathToFileURL(path).href], false)).toEqual({ paths: [path] })
})

it.each([['--seed'], ['--seed=-1'], ['--seed=1.5'], ['--seed=4294967296']])('refuses %s', (arg) => {
  expect(parseLaunchRequest([arg], false)).toBe('--seed takes a whole number from 0 to 4294967295.')
})

it('takes an address for phones, and not for a file', () => {
  expect(parseLaunchRequest(['--phones-address', '10.0.0.7'], false)).toEqual({ paths: [], phonesAddress: '10.0.0.7' })
})

it.each(['', '=', '=0.0.0.0', '=203.0.113.9', '=::', '=localhost'])('refuses --phones-address%s', (value) => {
  expect(parseLaunchRequest([`--phones-address${value}`], false)).toMatch(/^--phones-address takes a private IPv4/)
})
