import { onTestFinished } from 'vitest'
import { launch, type LaunchOptions } from './game'

/** Seeded, unless the test gives arguments of its own. */
export async function launchForTest(options?: LaunchOptions) {
  const game = await launch({ args: ['--seed', '1'], ...options })
  onTestFinished(() => game.close())
  return game
}
