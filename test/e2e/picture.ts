// `npm run picture [-- MODE SEED]` saves the best moment of a match between bots as the README's GIF.
import { copyFileSync } from 'node:fs'
import { clipBestHighlight, matchOf, saveClip, watch } from './clip-desk'
import { launch } from './harness'

const PICTURE = 'docs/images/play.gif'
const MOST_MEGABYTES = 2

const [mode = 'viboras.toml', seed = '13'] = process.argv.slice(2)
const hats = ['sombrero', 'party', 'bow', 'viking'] as const
const replay = matchOf(
  mode,
  { seed: Number(seed), wins: 1 },
  hats.map((hat) => ({ hat })),
)

const game = await launch({ settings: { language: 'en', motion: 'full' } })
try {
  await watch(game, replay)
  await clipBestHighlight(game)
  // A second off its start leaves five.
  await game.keys.press('ArrowUp', 'ArrowUp', 'PageDown')
  await game.page.waitForSelector('.clip-length :text("5.0 s")')
  const { path, megabytes } = await saveClip(game, 'picture.gif')
  if (megabytes >= MOST_MEGABYTES) throw new Error(`The GIF has ${megabytes.toFixed(2)} MB. Try another mode or seed.`)
  copyFileSync(path, PICTURE)
  console.log(`${PICTURE}, ${megabytes.toFixed(2)} MB`)
} finally {
  await game.close()
}
