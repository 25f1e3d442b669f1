import { useEffect, useMemo, useState } from 'preact/hooks'
import type { ReplayFault } from '../../../core/replay/file'
import type { Replay } from '../../../core/replay/replay'
import { Timeline } from '../../../core/replay/timeline'
import { inSlices } from '../../play/in-slices'

/** Plays a replay through once, unless that has been done. Gives the share that is done, and then its timeline. */
export function useSurvey(source: Replay | Timeline, onFault: (fault: ReplayFault) => void): Timeline | number {
  const timeline = useMemo(() => (source instanceof Timeline ? source : new Timeline(source)), [])
  const [survey, setSurvey] = useState(timeline === source ? timeline : 0)
  useEffect(() => {
    if (timeline === source) return
    let isShown = true
    const goesOn = (): boolean => {
      setSurvey(timeline.surveyed / (timeline.end || 1))
      return isShown
    }
    void inSlices(timeline.survey(), goesOn).then((mismatch) =>
      mismatch ? onFault({ code: 'differs', ...mismatch }) : setSurvey(timeline),
    )
    return () => void (isShown = false)
  }, [])
  return survey
}
