import { useEffect, useState } from 'preact/hooks'

/** What the main process answers, asked again when a dependency changes. The last answer stands meanwhile. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, dependencies: unknown[] = []): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  useEffect(() => {
    let isWanted = true
    void ask().then((fresh) => isWanted && setAnswer(fresh))
    return () => void (isWanted = false)
  }, dependencies)
  return answer
}
