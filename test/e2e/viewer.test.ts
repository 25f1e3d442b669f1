import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { launch, type Game } from './harness'
import { BUTTON, installPads } from './pad-stand-in'
import { choose, matchesIn, toasts } from './stored-matches'

const COUCH = join(import.meta.dirname, '../fixtures/replays/couch.viboras')
const TEXT = readFileSync(COUCH, 'utf8')
const { rounds } = JSON.parse(TEXT)
const END = rounds[0].ticks + 1 + rounds[1].ticks

let game: Game

const position = async () => Number(await game.page.getAttribute('[role="slider"]', 'aria-valuenow'))

async function expectAfter(keys: string[], expected: number) {
  await game.keys.press(...keys)
  await expect.poll(position).toBe(expected)
}

beforeAll(async () => {
  game = await launch({ args: [COUCH] })
})

afterAll(() => game?.close())

it('plays the file that it is launched with, and pauses, steps and seeks', async () => {
  await game.phase('playing')
  await expect.poll(position).toBeGreaterThan(0)
  await expectAfter(['Space', 'Home'], 0)
  await expectAfter(['Period', 'Period', 'Comma'], 18)
  await expectAfter(['ShiftLeft+Period'], 19)
  await expectAfter(['ArrowRight'], 619)
  await expectAfter(['End'], END)
  expect(await game.page.textContent('.banner')).toContain('Magenta wins the match!')
  expect([await game.page.locator('.round-mark').count(), await game.page.locator('.crash-mark').count()]).toEqual([
    1, 1,
  ])

  await game.page.click('[role="slider"]')
  expect(Math.abs((await position()) - END / 2)).toBeLessThan(10)
  await expectAfter(['PageDown'], rounds[0].ticks + 1)
  await game.keys.press('Equal', 'Equal', 'Equal', 'Equal', 'Enter')
  await expect.poll(position).toBe(END)
  expect(await game.page.textContent('.transport output')).toBe('8×')
})

it('seeks, changes speed and plays by pad', async () => {
  await expectAfter(['Comma', 'Home'], 0)
  const pads = await installPads(game)
  await pads('plug', 0, 'red')
  await pads('tap', 0, BUTTON.right, BUTTON.right, BUTTON.left)
  await expect.poll(position).toBe(600)
  await pads('tap', 0, BUTTON.leftShoulder, BUTTON.leftShoulder, BUTTON.rightShoulder)
  await expect.poll(() => game.page.textContent('.transport output')).toBe('4×')
  await pads('tap', 0, BUTTON.start)
  await expect.poll(position).toBeGreaterThan(600)
  await pads('unplug', 0)
})

it('refuses a damaged replay with the reason', async () => {
  await game.drop(game.write('half.viboras', TEXT.slice(0, 700)))
  await game.drop(game.write('edited.viboras', TEXT.replace(/"seed": \d+/, '"seed": 4')))
  await expect
    .poll(() => toasts(game))
    .toEqual([
      'half.viboras cannot be played: it is empty, cut short or garbled.',
      'edited.viboras cannot be played: play differs from the record at tick 360 of round 1.',
    ])
  await game.screen('title')
})

it('takes a replay from a second launch, and shows its names as text', async () => {
  const marked = TEXT.replace('"name": ""', '"name": "<img src=x>"').replace('"Couch"', '"<i>Sofá</i>"')
  await game.launchAgain(game.write('de Iñaki/partida.viboras', marked))
  await game.phase('playing')
  expect(await game.page.textContent('.hud')).toMatch(/<img src=x>.*<i>Sofá<\/i>/)
})

it('takes over at a moment, as a new match that holds the play up to there', async () => {
  await expectAfter(['Space', 'Home', 'ArrowRight'], 600)
  await choose(game, 'Take over from here')
  await game.page.getByRole('button', { name: 'Green A person' }).click()
  await choose(game, 'Play on')
  await game.phase('countdown')
  await game.keys.press('Escape')
  await choose(game, 'Save and quit')
  await expect.poll(() => matchesIn(game, 'saved')).toHaveLength(1)
  const [{ details, rounds: taken }] = matchesIn(game, 'saved')
  expect(details).toMatchObject({ takenOver: true, players: [{ name: '' }, { bot: 'easy' }, {}, {}] })
  expect(details.id).not.toBe('couch')
  expect(taken[0].ticks).toBeGreaterThanOrEqual(600)
  expect(taken[0].hashes.slice(0, 8)).toBe(rounds[0].hashes.slice(0, 8))
  expect(game.errors).toEqual([])
})
