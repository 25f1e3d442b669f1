import './languages.css'
import type { JSX } from 'preact'
import { LANGUAGES, ownNameOf } from '../../core/languages'
import { capitalised } from '../../core/text/prose'
import { changeSettings, settings, text } from '../services/settings'
import { Button } from './Button'
import { Dialog } from './Dialog'
import { Icon } from './icons'

/** Each language in its own name, so that whoever cannot read the present one finds theirs. */
export function Languages({ onClose }: { onClose(): void }): JSX.Element {
  const words = text.value.screens.settings
  const byName = LANGUAGES.map((language) => [language, capitalised(ownNameOf(language))]).sort(([, a], [, b]) =>
    a.localeCompare(b),
  )
  const choose = (language: string): void => {
    changeSettings({ language })
    onClose()
  }
  const heading = (
    <>
      <Icon name="globe" /> {words.language}
    </>
  )
  return (
    <Dialog class="languages" heading={heading} input={{ back: onClose }}>
      <nav>
        {[...byName, ['system', words.systemLanguage]].map(([language, name]) => {
          const isChosen = language === settings.value.language
          return (
            <Button
              key={language}
              lang={language === 'system' ? undefined : language}
              class={isChosen ? 'primary' : undefined}
              aria-current={isChosen}
              data-autofocus={isChosen || undefined}
              onClick={() => choose(language)}
            >
              {name}
            </Button>
          )
        })}
      </nav>
    </Dialog>
  )
}
