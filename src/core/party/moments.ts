import { bestBy } from '../collections'
import { findHighlights, type Highlight } from '../replay/highlights'
import type { Replay } from '../replay/replay'
import type { Work } from '../work'

const MOST_MOMENTS = 5

export interface BestMoment {
  replay: Replay
  /** Without a highlight, the end of a round that was won stands in. */
  highlight?: Highlight
  tick: number
}

/** The best of an evening, one from a round at most, in the order in which they happened. */
export function* bestMoments(replays: readonly Replay[]): Work<BestMoment[]> {
  const moments: BestMoment[] = []
  for (const replay of replays) {
    const highlight = bestBy(yield* findHighlights(replay), ({ weight }) => weight).at(0)
    if (!highlight && !replay.rounds[0].winners?.length) continue
    moments.push({ replay, highlight, tick: highlight?.at.tick ?? replay.rounds[0].ticks })
  }
  const best = moments.toReversed().sort((a, b) => (b.highlight?.weight ?? 0) - (a.highlight?.weight ?? 0))
  return moments.filter((moment) => best.indexOf(moment) < MOST_MOMENTS)
}
