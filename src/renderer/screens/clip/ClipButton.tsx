import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Moment, Replay } from '../../../core/replay/replay'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { lazyScreen } from '../../widgets/lazy-screen'

/** Whatever plays behind an open clip should rest, and leave it the processor. */
export const isClipOpen = signal(false)

export const LazyClipDialog = lazyScreen(async () => (await import('./ClipDialog')).ClipDialog)

/** Opens a clip of a moment, over whatever it stands in. */
export function ClipButton({ replay, at }: { replay(): Replay; at: Moment }): JSX.Element {
  const [opened, setOpened] = useState<{ source: Replay; at: Moment }>()
  useEffect(() => {
    isClipOpen.value = !!opened
    return () => void (isClipOpen.value = false)
  }, [opened])
  return (
    <>
      <Button class="clip-button" onClick={() => setOpened({ source: replay(), at })}>
        {text.value.clips.clip}
      </Button>
      {opened && <LazyClipDialog {...opened} slowMotion onClose={() => setOpened(undefined)} />}
    </>
  )
}
