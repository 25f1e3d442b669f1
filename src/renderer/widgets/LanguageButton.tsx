import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { text } from '../services/settings'
import { Button } from './Button'
import { Icon } from './icons'
import { lazyScreen } from './lazy-screen'

const Languages = lazyScreen(async () => (await import('./Languages')).Languages)

/** The globe that opens the list of languages. With a `value` it is a field among others. */
export function LanguageButton({ value }: { value?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button class={value ? 'field' : 'language-button'} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class={value && 'field-label'}>
          <Icon name="globe" /> {text.value.screens.settings.language}
        </span>{' '}
        {value && <span class="field-value">{value}</span>}
      </Button>
      {isOpen && <Languages onClose={() => setOpen(false)} />}
    </>
  )
}
