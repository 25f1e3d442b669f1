import type { JSX } from 'preact'
import { HowToPlay } from '../screens/HowToPlay'
import { LobbyScreen } from '../screens/lobby/LobbyScreen'
import { MatchScreen } from '../screens/match/MatchScreen'
import { SettingsScreen } from '../screens/settings/SettingsScreen'
import { TitleScreen } from '../screens/TitleScreen'
import { LazyWorkshop } from '../screens/workshop/LazyWorkshop'
import { FrameTimes } from '../widgets/FrameTimes'
import { Toasts } from '../widgets/Toasts'
import { lazyScreen } from './lazy-screen'
import { route, type Route } from './navigator'

const ReplayScreen = lazyScreen(async () => (await import('../screens/replay/ReplayScreen')).ReplayScreen)

function screenOf(current: Route): JSX.Element {
  switch (current.screen) {
    case 'title':
      return <TitleScreen />
    case 'lobby':
      return <LobbyScreen />
    case 'how-to-play':
      return <HowToPlay />
    case 'workshop':
      return <LazyWorkshop route={current} />
    case 'settings':
      return <SettingsScreen />
    case 'replay':
      return <ReplayScreen key={current} {...current} />
    case 'match':
      return <MatchScreen key={current.plan.details.id} plan={current.plan} exit={current.exit} />
  }
}

export function App(): JSX.Element {
  return (
    <>
      {screenOf(route.value)}
      <Toasts />
      <FrameTimes />
    </>
  )
}
