import { launch } from '../e2e/harness'

// From the key R, in the middle of a run, to the frame after the one that draws the level at its start again.

const RESTARTS = 20
const TARGET_MS = 200

const game = await launch()
try {
  await game.page.click('.to-challenges')
  await game.page.locator('[data-world="garden"] .stop').last().click()
  await game.page.waitForSelector('.stage canvas')
  await game.page.evaluate(() => {
    window.restartMs = []
    const nextFrame = () => new Promise(requestAnimationFrame)
    addEventListener('keydown', async ({ code, timeStamp }) => {
      if (code !== 'KeyR') return
      while (!document.querySelector('[data-phase="waiting"]')) await nextFrame()
      // The stage wakes after the page's next paint, and draws in the frame after that.
      for (let frames = 0; frames < 3; frames++) await nextFrame()
      window.restartMs.push(performance.now() - timeStamp)
    })
  })
  for (let count = 0; count < RESTARTS; count++) await game.keys.burst(['Enter', 'KeyR'], 600)
  const times: number[] = (await game.page.evaluate(() => window.restartMs)).sort((a: number, b: number) => a - b)
  const [median, worst] = [times[times.length >> 1], times[times.length - 1]]
  console.log(
    `restart: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms of ${times.length}; target ${TARGET_MS} ms`,
  )
} finally {
  await game.close()
}
