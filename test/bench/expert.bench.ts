// The expert against hard, and alone in the challenges. Seeded, so every machine prints the same figures.
import { featOf, medalFor } from '../../src/core/challenge/medals'
import { findWin, playAsExpert } from '../../src/core/challenge/solver/find-win'
import type { Recording } from '../../src/core/replay/recording'
import { atOnce } from '../../src/core/work'
import { bundledLevels, type Bundled } from '../challenges/levels'
import { report } from './app/report'
import { isCoOp, isPicked, modeBeside, MODES, roundsOr, sideAgainstSide } from './bots/contests'

const HEADLINES = ['viboras', 'light-cycles', 'duel']
/** No bot was tuned on the whims of this try. */
const FRESH_TRY = 3

for (const [name, mode] of [['duel', modeBeside('duel.toml')] as const, ...MODES]) {
  if (mode.rules.max_players === 1 || isCoOp(mode) || !isPicked(name)) continue
  const { wins, decided } = sideAgainstSide(mode, 'expert', 'hard', roundsOr(40))
  const target = HEADLINES.includes(name) ? 80 : 65
  report(`${name}: expert`, (100 * wins) / decided, '%', '≥', target, `${wins} of ${decided} against hard`)
}

function reportMedals(name: string, of: number, without: Bundled[]) {
  const detail = `${of - without.length} of ${of}; none in ${without.map((level) => level.name).join(', ')}`
  report(name, 100 * (1 - without.length / of), '%', '≥', 90, detail)
}

function earnsMedal({ mode }: Bundled, run?: Recording) {
  const feat = run && featOf(run.match.round)
  return !!feat && !!medalFor(mode.rules.challenge!, feat)
}

if (isPicked('challenges')) {
  const levels = bundledLevels().filter(({ teamSizes }) => teamSizes.includes(1))
  const lost = levels.filter((level) => !earnsMedal(level, atOnce(playAsExpert(level, 1, FRESH_TRY))))
  reportMedals('medals at the first try', levels.length, lost)
  reportMedals(
    'medals as Show me',
    levels.length,
    levels.filter((level) => !earnsMedal(level, atOnce(findWin(level, 1)))),
  )
}
