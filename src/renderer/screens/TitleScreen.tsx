import './title.css'
import type { ComponentChildren, JSX } from 'preact'
import { go } from '../app/navigator'
import { text } from '../app/settings'
import { Button } from '../widgets/Button'
import { Screen } from '../widgets/Screen'
import { Logo } from './Logo'

export function TitleScreen({ children }: { children: ComponentChildren }): JSX.Element {
  const words = text.value.screens.title
  return (
    <Screen name="title" input={{}}>
      <div class="title-column">
        <Logo />
        <p class="title-tagline">{words.tagline}</p>
        <nav class="menu">
          <Button class="primary" data-autofocus onClick={() => go({ screen: 'lobby' })}>
            {words.play}
          </Button>
          <Button onClick={() => go({ screen: 'workshop', exit: { screen: 'title' } })}>
            {text.value.workshop.heading}
          </Button>
          <Button onClick={() => go({ screen: 'how-to-play' })}>{words.howToPlay}</Button>
          <Button onClick={() => go({ screen: 'settings' })}>{words.settings}</Button>
          <Button onClick={() => void window.viboras.quit()}>{words.quit}</Button>
        </nav>
      </div>
      {children}
      <p class="title-hint dim">{words.hint}</p>
    </Screen>
  )
}
