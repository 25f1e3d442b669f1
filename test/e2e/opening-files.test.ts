import { afterAll, beforeAll, expect, it } from 'vitest'
import { launch, type Game } from './harness'

let game: Game

const lastHeard = (name: string) => game.page.evaluate((key) => window.heard[key], name)
const lastOpened = async () => {
  const { id, library } = (await lastHeard('modeOpened')) ?? {}
  return [id, library?.modes.find((entry) => entry.id === id).mode.rules.name]
}

beforeAll(async () => {
  game = await launch({ args: ['--seed', '42'] })
  await game.page.evaluate(async () => {
    window.heard = {}
    for (const name of ['modeOpened', 'libraryChanged', 'notice']) viboras.on(name, (what) => (heard[name] = what))
    await viboras.readLibrary()
  })
})

afterAll(() => game?.close())

it('gives the page the seed from the command line', async () => {
  expect(await game.page.evaluate(() => viboras.boot())).toMatchObject({ seed: 42 })
})

it('takes the file of a second launch, which exits', async () => {
  await game.launchAgain(game.write('de Begoña/mi modo.toml', 'name = "Segunda"'))
  await expect.poll(lastOpened).toEqual(['opened/mi modo.toml', 'Segunda'])
})

it('lists a file saved in the rules folder', async () => {
  game.write('rules/fresh.toml', 'name = "Fresh"')
  await expect
    .poll(async () => (await lastHeard('libraryChanged'))?.modes.map((entry) => entry.id))
    .toContain('player/fresh.toml')
})
