import type { Browser, BrowserContextOptions } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { bundle, launchChromium, openPage } from './open-page'

/** One Chromium for a file's tests. Gives a way to open pages that run `entry`, and that must log no error. */
export function pagesRunning(entry: string) {
  let browser: Browser
  let code: Awaited<ReturnType<typeof bundle>>
  beforeAll(async () => void ([browser, code] = await Promise.all([launchChromium(), bundle(entry)])))
  afterAll(() => browser.close())
  return async (options?: BrowserContextOptions) => {
    const { page, errors } = await openPage(browser, code, options)
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    return page
  }
}
