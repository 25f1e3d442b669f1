import type { RefObject } from 'preact'
import { useEffect, useState } from 'preact/hooks'

/** Whether an element can be seen, or is within `margin` of the edge of the box that scrolls it. */
export function useIsInView(element: RefObject<Element | null>, margin = '0px'): boolean {
  const [isInView, setInView] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setInView(changes[changes.length - 1].isIntersecting), {
      scrollMargin: margin,
    })
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [margin])
  return isInView
}
