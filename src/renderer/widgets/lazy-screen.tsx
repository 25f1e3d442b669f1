import { signal } from '@preact/signals'
import type { FunctionComponent } from 'preact'

/** A screen whose code is fetched when it is first shown, and so costs the launch nothing. */
export function lazyScreen<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined)
  let loading: Promise<unknown> | undefined
  return (props) => {
    loading ??= load().then((screen) => (loaded.value = screen))
    const Loaded = loaded.value
    return Loaded ? <Loaded {...props} /> : null
  }
}
