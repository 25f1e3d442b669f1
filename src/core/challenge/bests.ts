import { sumBy } from '../collections'
import { meaningOf, type Level } from './level'
import { beats, bestMedal, medalFor, type Feat, type Medal } from './medals'
import { BUNDLED_LEVELS, DAILY_ID, type Best, type Progress } from './progress'

/** Past this many, the oldest that is not of a bundled level makes room. */
export const MOST_BESTS = 1000
/** Characters of commands. A run with more keeps its medal and has no ghost. */
export const LONGEST_GHOST = 10_000

export function bestAt({ bests }: Progress, level: Level, people: number): Best | undefined {
  const meaning = meaningOf(level)
  return bests.find((best) => best.meaning === meaning && best.people === people)
}

/** Won in this level under any name, or in this file before it was edited. */
export function medalAt({ bests }: Progress, level: Level): Medal | undefined {
  const meaning = meaningOf(level)
  const isOwn = (best: Best): boolean => best.meaning === meaning || (best.levelId === level.id && !level.day)
  return bestMedal(bests.filter(isOwn).map(({ medal }) => medal))
}

/** With a run that won. No medal is ever lowered, and only an earlier day's best is dropped. */
export function withRun(progress: Progress, level: Level, people: number, feat: Feat, ghost: Best['ghost']): Progress {
  const terms = level.mode.rules.challenge ?? {}
  const old = bestAt(progress, level, people)
  const medal = bestMedal([old?.medal, medalFor(terms, feat)])
  const fits = ghost && sumBy(ghost.commands, ({ length }) => length) <= LONGEST_GHOST
  const run = old && !beats(terms, feat, old) ? old : { ...feat, ghost: fits ? ghost : undefined }
  // Playing a copy of a bundled level takes nothing from the map.
  const levelId = old?.levelId.startsWith(BUNDLED_LEVELS) ? old.levelId : level.id

  const others = progress.bests.filter((best) => best !== old && !(level.day && best.levelId === DAILY_ID))
  const spare = others.length >= MOST_BESTS && others.find((best) => !best.levelId.startsWith(BUNDLED_LEVELS))
  const bests = [
    ...others.filter((best) => best !== spare),
    { ...run, meaning: meaningOf(level), levelId, people, medal },
  ]
  const days = level.day && medal ? [...new Set([...progress.days, level.day])] : progress.days
  return { ...progress, bests, days }
}
