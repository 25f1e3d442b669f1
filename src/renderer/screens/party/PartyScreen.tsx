import type { JSX } from 'preact'
import { goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { Screen } from '../../widgets/Screen'

export function PartyScreen(): JSX.Element {
  return (
    <Screen name="party" input={{ back: goToTitle }}>
      <h1>{text.value.party.heading}</h1>
    </Screen>
  )
}
