import type { Browser, BrowserContextOptions } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchPhoneBrowser, pickUpPhone } from './phone-in-hand'

/** One Chromium for a file's tests. Gives a way to pick up phones, whose pages must throw nothing. */
export function phonesForTests() {
  let browser: Browser
  beforeAll(async () => void (browser = await launchPhoneBrowser()))
  afterAll(() => browser.close())

  return async (url: string, options?: BrowserContextOptions) => {
    const phone = await pickUpPhone(browser, url, options)
    onTestFinished(async () => {
      await phone.page.close()
      expect(phone.errors).toEqual([])
    })
    return phone
  }
}
