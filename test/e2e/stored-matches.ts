import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readReplayFile } from '../../src/main/archive/replay-files'
import type { Game } from './harness'

/** The matches in a folder of the profile, as they are on the disk now. */
export function matchesIn({ profile }: Game, folder: 'saved' | 'replays') {
  const path = join(profile, folder)
  const names = existsSync(path) ? readdirSync(path).filter((name) => /^[^.]+\.viboras$/.test(name)) : []
  return names.flatMap((name) => readReplayFile(join(path, name)).replay ?? [])
}

export const choose = ({ page }: Game, name: string) => page.getByRole('button', { name, exact: true }).click()

export const toasts = ({ page }: Game) => page.locator('.toasts span').allTextContents()
