import { expect, it } from 'vitest'
import { setupFrom } from '../renderer/setup-from'
import { pagesRunning } from './chromium/for-tests'

const open = pagesRunning('soundtrack-page.ts')

it("makes a clip's sound in pieces as it would in one go", async () => {
  const page = await open()
  const { lengths, errorShare } = await page.evaluate((setup) => globalThis.compareSoundtracks(setup), setupFrom(''))
  expect(lengths).toEqual([144_000, 144_000])
  expect(errorShare).toBeLessThan(0.02)
})
