const controlOf = ({ target }: MouseEvent): unknown => (target instanceof Element && target.closest('button')) || null

/** The second click of a double click is meant for what took the first, never for what has since slid under it. */
export function guardDoubleClicks(): void {
  let first: unknown
  const guard = (event: MouseEvent): void => {
    if (event.detail === 1) first = controlOf(event)
    if (event.detail <= 1 || controlOf(event) === first) return
    event.preventDefault()
    event.stopPropagation()
  }
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true })
}
