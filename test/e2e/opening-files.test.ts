import { afterAll, beforeAll, expect, it } from 'vitest'
import { launch, type Game } from './harness'

let game: Game

const lobbyShows = (words: string) => game.page.locator('[data-screen="lobby"]', { hasText: words }).waitFor()

beforeAll(async () => {
  game = await launch({ args: ['--seed', '42'] })
})

afterAll(() => game?.close())

it('gives the page the seed from the command line', async () => {
  expect(await game.page.evaluate(() => viboras.boot())).toMatchObject({ seed: 42 })
})

it('takes the file of a second launch, which exits', async () => {
  await game.launchAgain(game.write('de Begoña/mi modo.toml', 'name = "Segunda"'))
  await lobbyShows('Segunda')
})

it('opens a VIBORAS.bat file dropped on the window', async () => {
  await game.drop(game.write('mail/Dropped in.txt', 'set /A "Snakes=2, StdFoods=1"\r\n'))
  await lobbyShows('Dropped in')
})

it('keeps it in the rules folder when asked', async () => {
  await game.page.getByRole('button', { name: 'Keep it' }).click()
  await game.page.locator('.edit-mode', { hasText: /^Edit$/ }).waitFor()
  expect(game.read('rules/Dropped in.txt')).toBe(game.read('mail/Dropped in.txt'))
})

it('says what it can open when something else is dropped', async () => {
  await game.drop(game.write('mail/holiday.png', 'not rules'))
  await game.page.getByText('holiday.png is neither a rule file').waitFor()
})

it('shows a change saved in the rules folder', async () => {
  await game.drop(game.write('rules/mine.toml', 'name = "Before"'))
  await lobbyShows('Before')
  game.write('rules/mine.toml', 'name = "After"')
  await lobbyShows('After')
})
