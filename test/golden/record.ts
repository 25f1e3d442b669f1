// `npm run golden` records the golden games that have no file yet. One that has a file is left alone for good.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatReplay, replayFileName } from '../../src/main/archive/replay-files'
import { GOLDEN_GAMES } from './games'
import { play } from './play'

for (const [id, game] of Object.entries(GOLDEN_GAMES)) {
  const path = join('test', 'fixtures', 'replays', replayFileName(id))
  if (existsSync(path)) continue
  writeFileSync(path, formatReplay(play({ fileName: `${id}.toml`, ...game, details: { id } }).replay))
  console.log(path)
}
