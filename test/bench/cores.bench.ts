// What a second core gains the balance report. docs/performance.md gives the method.
import { execFileSync } from 'node:child_process'
import { median } from '../../src/core/simulation/statistics'
import { launch } from '../e2e/harness'
import { CLI } from '../main/cli/viboras'
import { report } from './app/report'

const TURNS = 3

async function gain(name: string, run: (cores: number) => Promise<string> | string) {
  const [seconds, reports] = [[[], []] as number[][], new Set<string>()]
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    const start = performance.now()
    reports.add(await run((turn % 2) + 1))
    seconds[turn % 2].push((performance.now() - start) / 1000)
  }
  const [one, two] = seconds.map((each) => median(each.sort((a, b) => a - b)))
  report(`${name} on two cores`, one / two, '×', '≥', 1.7, `${two.toFixed(1)} s against ${one.toFixed(1)} s`)
  report(`${name}: different reports`, reports.size, '', '≤', 1, `in ${2 * TURNS} runs`)
}

await gain('simulate', (cores) =>
  execFileSync('taskset', ['-c', `0-${cores - 1}`, process.execPath, CLI, 'simulate', 'viboras', '--json'], {
    encoding: 'utf8',
  }),
)

const game = await launch({ args: ['--seed', '1'] })
try {
  const { page } = game
  await page.getByRole('button', { name: 'Workshop' }).click()
  await page.getByRole('button', { name: 'Balance' }).click()
  const pids = await game.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  await gain("The workshop's balance", async (cores) => {
    for (const pid of pids) execFileSync('taskset', ['-a', '-c', '-p', `0-${cores - 1}`, String(pid)])
    await page.evaluate(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true }),
      cores,
    )
    await page.click('.balance .primary')
    await page.waitForSelector('.balance progress')
    await page.waitForSelector('.balance progress', { state: 'detached', timeout: 0 })
    return await page
      .locator('.balance .figures')
      .evaluate((table) => [...table.querySelectorAll('td:not(.dim)')].map((cell) => cell.textContent).join())
  })
} finally {
  await game.close()
}
