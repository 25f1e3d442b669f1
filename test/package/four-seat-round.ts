import { expect } from 'vitest'
import type { Player } from './player'

const LANE = `...>${'.'.repeat(26)}\n${'.'.repeat(30)}\n`
const FOUR_LANES = `name = "Cuatro carriles"
food = []
[arena]
map = """
${LANE.repeat(4)}"""
[snakes]
delay_ms = 300
[round]
wins = 1
`

/** Starts the program with a rule file. Four people join and stop their snakes; three then drive into the wall. */
export async function playFourSeatRound(player: Player, program: string) {
  await player.start(program, player.receive('cuatro víboras.toml', FOUR_LANES))
  const { page, keys } = player
  const status = await player.pageProcessStatus()
  expect(status, 'an ordinary user').not.toMatch(/^Uid:\s+0\s/m)
  expect(status, "the sandbox's system call filter").toMatch(/^Seccomp:\s+2$/m)
  expect(status, "the sandbox's own process namespace").toMatch(/^NSpid:(\s+\d+){2,}$/m)

  await player.screen('lobby')
  await page.getByText('Cuatro carriles').first().waitFor()
  await keys.press('KeyW', 'KeyG', 'KeyO')
  await expect.poll(() => page.locator('[data-seat][data-occupant="player"]').count()).toBe(4)
  await keys.press('Enter')
  await player.phase('ready')
  await keys.press('Enter')
  await player.phase('play')

  const brake = ['ArrowLeft', 'KeyA', 'KeyV', 'KeyK']
  await keys.press(...brake, ...brake)
  await expect.poll(() => page.locator('.hud-card', { hasText: 'Stop' }).count()).toBe(4)
  const speedUp = ['KeyD', 'KeyN', 'Semicolon']
  await keys.press(...speedUp, ...speedUp)
  await player.phase('round-result', 90_000)
  await page.waitForSelector('[data-ready="true"]')
  await keys.press('Enter')
  await player.phase('match-result')
  await page
    .getByText(/Yellow wins/)
    .first()
    .waitFor()
}
