import { useEffect, useState } from 'preact/hooks'

/** Whether the component has been shown for so long. */
export function useElapsed(ms: number): boolean {
  const [hasElapsed, setElapsed] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), ms)
    return () => clearTimeout(timer)
  }, [])
  return hasElapsed
}
