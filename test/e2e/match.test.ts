import { expect, it } from 'vitest'
import { clock, lobbyWith, sizes } from './couch'
import { launchForTest } from './harness/for-test'
import { resultReady } from './tour'

/** Whoever turns up at the start hits a wall. */
const CLIFF = `
food = []
[arena]
map = """
${Array(4).fill('...#.....\n...>#....\n.........').join('\n')}
"""
[snakes]
delay_ms = 400
[round]
wins = 2`

it('starts a match against bots with Enter twice, pauses, and lets Enter skip once the person is out', async () => {
  const game = await launchForTest({ args: ['--seed', '5'] })
  await game.clock.hold()
  await game.keys.press('Enter', 'Enter')
  await game.phase('countdown')
  await game.page.waitForSelector('.snake-tag')
  expect(await game.page.locator('.snake-tag b').allInnerTexts()).toEqual([' Yellow', ...Array(3).fill(' Normal bot')])

  await game.display.takeFocusAway()
  await game.phase('paused')
  await game.display.giveFocusBack()
  await game.keys.press('Enter')
  await game.phase('play')
  await game.keys.press('Escape')
  await game.phase('paused')
  const pausedAt = await clock(game)
  await game.clock.pass(1100)
  expect(await clock(game)).toBe(pausedAt)
  await game.keys.press('Escape')
  await game.phase('countdown')

  await game.keys.press('ArrowUp')
  await game.clock.until('.banner:not(:empty)')
  await game.page.getByText('Enter skips to the result').waitFor()
  await game.keys.press('Enter')
  await game.phase('round-result')
  expect(await game.page.textContent('.round-story')).toContain('Yellow hit a wall')
  expect(game.errors).toEqual([])
})

it('keeps the second Enter while the lobby is still being fetched', async () => {
  const game = await launchForTest()
  const held = []
  await game.page.route('**/screens-*.js', (route) => held.push(route))
  await game.page.reload()
  await game.screen('title')
  await game.clock.hold()
  await game.keys.press('Enter', 'Enter')
  expect(await game.page.locator('main').count()).toBe(0)
  await Promise.all(held.map((route) => route.continue()))
  await game.phase('countdown')
})

it('plays a match of four people to its winner, and a rematch', async () => {
  const game = await lobbyWith(CLIFF)
  await game.clock.hold()
  await game.keys.press('KeyW', 'KeyG', 'KeyO', 'Enter')
  await game.phase('countdown')
  await game.keys.press('ArrowUp', 'KeyW', 'KeyO', 'KeyG', 'KeyB')
  await game.phase('crash-replay')
  await game.keys.press('Enter', 'Enter', 'Space', 'ArrowDown')
  await resultReady(game)
  expect(await game.page.textContent('.result h2')).toBe('Magenta takes the round')
  expect(await game.page.locator('.round-story li').allTextContents()).toEqual(
    ['Yellow', 'Green', 'Cyan'].map((name) => ` ${name} hit a wall`),
  )

  await game.keys.press('Enter')
  await game.phase('countdown')
  await game.keys.press('ArrowUp', 'KeyW', 'KeyO', 'KeyB')
  await game.phase('ending')
  await game.keys.press('Enter')
  await resultReady(game)
  await game.keys.press('Enter')
  await game.phase('match-result')
  expect(await game.page.textContent('.result h2')).toBe('Magenta wins the match!')

  await resultReady(game)
  await game.keys.press('Enter')
  await game.phase('countdown')
  expect(await game.page.locator('.hud .pips [data-lit="true"]').count()).toBe(0)
  expect(game.errors).toEqual([])
})

it('lists a broken file with its problem while the others play, and tells of a fault in play once', async () => {
  const faulty = 'max_players = 1\n[arena]\nwidth = 9\n[[food]]\nkeep = "1 / score[2]"'
  const game = await lobbyWith(faulty, {
    files: { 'rules/broken.toml': '[[food]]\nkepp = 2' },
    settings: { crashReplay: false },
  })
  await game.clock.hold()
  await game.page.getByRole('button', { name: '1 file has problems' }).click()
  await game.page.getByRole('button', { name: /broken.toml:2:1: .*did you mean keep\?/ }).click()
  await game.page.focus('.start')
  await game.keys.press('Enter')
  await game.page.getByText('This file cannot be played').waitFor()

  game.write('rules/broken.toml', faulty)
  await game.page.waitForSelector('.mode-picture')
  await game.keys.press('Enter')
  await game.phase('match-result')
  expect(await game.page.locator('.toasts span').allTextContents()).toEqual([
    'The rules divide by zero in keep, line 5. The game goes on without it.',
  ])
  await resultReady(game)
  await game.keys.press('KeyR')
  await game.phase('countdown')
  expect(await sizes(game)).toEqual([0])
})
