import './title.css'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { focusFirst } from '../input/focus'
import { fullScreenKey, pasteKeys } from '../input/system'
import { saves } from '../services/archive'
import { go } from '../services/navigator'
import { partyWaits } from '../services/party-waits'
import { progress } from '../services/progress'
import { text } from '../services/settings'
import { Button } from '../widgets/Button'
import { LanguageButton } from '../widgets/LanguageButton'
import { lazyScreen } from '../widgets/lazy-screen'
import { Screen } from '../widgets/Screen'
import { Logo } from './Logo'

// The title is the first thing painted, so whatever needs the engine is fetched when it is chosen.
const SavedMatches = lazyScreen(async () => (await import('./title/SavedMatches')).SavedMatches)
const ArchiveDoors = lazyScreen(async () => (await import('./title/ArchiveDoors')).ArchiveDoors)
const continueMatch = async (id: string): Promise<boolean> => (await import('./title/continuing')).continueMatch(id)

export function TitleScreen({ children }: { children: ComponentChildren }): JSX.Element {
  const words = text.value.screens.title
  const { challenges, records } = text.value
  const [listing, setListing] = useState(false)
  const [browsing, setBrowsing] = useState(false)
  const hasSave = saves.value.length > 0
  const hasParty = partyWaits.value
  const hint = progress.value?.bests.length === 0 ? challenges.startHere : undefined
  const menu = useRef<HTMLElement>(null)
  // A match that has just been saved or given up changes which button comes first.
  useLayoutEffect(() => void (menu.current && focusFirst(menu.current)), [hasSave, hasParty])
  if (listing && !hasSave) setListing(false)
  // The list is also where a match that will not go on can be given up.
  const resume = async (): Promise<void> => {
    if (saves.value.length > 1 || !(await continueMatch(saves.value[0].id))) setListing(true)
  }
  return (
    <Screen name="title" input={{}}>
      <div class="title-column">
        <Logo />
        <p class="title-tagline">{words.tagline}</p>
        <nav class="menu" ref={menu}>
          {hasParty && (
            <Button class="primary wide" onClick={() => go({ screen: 'party' })}>
              {text.value.party.resume}
            </Button>
          )}
          {hasSave && (
            <Button class={hasParty ? 'wide' : 'primary wide'} onClick={resume}>
              {records.saved.continue}
            </Button>
          )}
          <Button class={hasSave || hasParty ? 'wide' : 'primary wide'} onClick={() => go({ screen: 'lobby' })}>
            {words.play}
          </Button>
          <Button onClick={() => go({ screen: 'party' })}>{text.value.party.heading}</Button>
          <Button class="to-challenges" aria-description={hint} onClick={() => go({ screen: 'challenges' })}>
            {challenges.heading}
            {hint && <small aria-hidden="true">{hint}</small>}
          </Button>
          <Button onClick={() => go({ screen: 'workshop', exit: { screen: 'title' } })}>
            {text.value.workshop.heading}
          </Button>
          <Button onClick={() => go({ screen: 'daily' })}>{records.gameOfTheDay}</Button>
          <div class="lesser">
            <Button onClick={() => setBrowsing(true)}>{words.archive}</Button>
            <Button onClick={() => go({ screen: 'how-to-play' })}>{words.howToPlay}</Button>
            <Button onClick={() => go({ screen: 'settings' })}>{words.settings}</Button>
            <Button onClick={() => void window.viboras.quit()}>{words.quit}</Button>
          </div>
        </nav>
      </div>
      {children}
      <footer class="title-foot">
        <LanguageButton />
        <p class="title-hint dim">
          {words.hint({ fullScreenKey: fullScreenKey() })} ·{' '}
          {text.value.sharing.hint({ keys: pasteKeys(text.value.game.keyNames.Control) })}
        </p>
      </footer>
      {browsing && <ArchiveDoors onClose={() => setBrowsing(false)} />}
      {listing && hasSave && <SavedMatches onClose={() => setListing(false)} />}
    </Screen>
  )
}
