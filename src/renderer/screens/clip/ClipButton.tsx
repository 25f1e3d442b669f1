import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Moment, Replay } from '../../../core/replay/replay'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { lazyScreen } from '../../widgets/lazy-screen'

export const LazyClipDialog = lazyScreen(async () => (await import('./ClipDialog')).ClipDialog)

/** Opens a clip of a moment, over whatever it stands in. */
export function ClipButton({ replay, at }: { replay(): Replay; at: Moment }): JSX.Element {
  const [opened, setOpened] = useState<{ source: Replay; at: Moment }>()
  return (
    <>
      <Button class="clip-button" onClick={() => setOpened({ source: replay(), at })}>
        {text.value.clips.clip}
      </Button>
      {opened && <LazyClipDialog {...opened} slowMotion onClose={() => setOpened(undefined)} />}
    </>
  )
}
