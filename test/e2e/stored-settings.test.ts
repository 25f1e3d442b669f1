import { expect, it } from 'vitest'
import { launchForTest } from './harness/for-test'

it('keeps the good settings beside a bad one, says so, and saves a change made just before quitting', async () => {
  const game = await launchForTest({ settings: { theme: 'garden', musicVolume: 'loud' } })
  const settings = async () => (await game.page.evaluate(() => viboras.boot())).settings
  expect(await settings()).toMatchObject({ theme: 'garden', musicVolume: 50 })
  await game.page.getByText(/not understood: musicVolume\./).waitFor()

  const closed = game.app.waitForEvent('close')
  await game.page.evaluate(
    (changed) => {
      void viboras.saveSettings(changed)
      void viboras.quit()
    },
    { ...(await settings()), effectsVolume: 15 },
  )
  await closed
  await game.start()
  expect(await settings()).toMatchObject({ theme: 'garden', effectsVolume: 15 })
})
