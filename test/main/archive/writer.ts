// Plays, saves and keeps games in the folder that it is given, and prints what the archive says is safe.
import { Archive } from '../../../src/main/archive/archive'
import { Profile } from '../../../src/main/storage/profile'
import { modeOf, play } from '../../golden/play'

// Under a limit on file size, a write is to fail and not to end the process.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {})

const [folder, prefix, count] = process.argv.slice(2)
const say = (line: string) => process.stdout.write(`${line}\n`)
const notify = (notice) => say(`notice ${notice.code} ${notice.reason}`)
const archive = new Archive(new Profile(folder, notify), notify)
const rules = modeOf('[arena]\nwidth = 12\nheight = 8')
await archive.games()

for (let number = 0; number < Number(count); number++) {
  const details = { id: `${prefix}-${number}` }
  const { game, replay } = play({ rules, idle: true, details })
  say('writing')
  if (await archive.saves.save(play({ rules, idle: true, ticks: 10, details }).replay)) say(`saved ${details.id}`)
  await archive.keep(game, replay)
  say(`kept ${details.id}`)
  await archive.star(details.id, true)
}
const games = await archive.games()
say(`holds ${games.length} games, ${(await archive.read(games[0].id)).replay ? 'with' : 'without'} a replay`)
