import { onTestFinished } from 'vitest'
import { launch, type LaunchOptions } from './game'

export async function launchForTest(options?: LaunchOptions) {
  const game = await launch(options)
  onTestFinished(() => game.close())
  return game
}
