import './lobby.css'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { hasRivals } from '../../../core/lobby/line-up'
import { SPEED_RANGE } from '../../../core/replay/players'
import { SEATS } from '../../../core/seats'
import { readKeyLabels } from '../../input/key-labels'
import { library } from '../../services/library'
import { go, goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { Button } from '../../widgets/Button'
import { Stepper } from '../../widgets/fields'
import { Screen } from '../../widgets/Screen'
import { ArenaField } from './ArenaField'
import { planMatch } from './lobby-plan'
import { changeLobby, chosenEntry, chosenLineUp, joinLobby, lobby } from './lobby-state'
import { ModeCard } from './ModeCard'
import { ModePicker } from './ModePicker'
import { SeatCard } from './SeatCard'

function start(): void {
  const [entry, lineUp] = [chosenEntry.value, chosenLineUp.value]
  if (!entry?.mode || !lineUp || lineUp.obstacle) return
  go({ screen: 'match', plan: planMatch(entry.id, entry.mode, lineUp.entrants), exit: { screen: 'lobby' } })
}

function MatchOptions(): JSX.Element {
  const words = text.value.lobby
  const [mode, lineUp] = [chosenEntry.value?.mode, chosenLineUp.value]
  const { wins, speed } = lobby.value
  return (
    <div class="match-options">
      {mode && <ArenaField mode={mode} />}
      <Stepper
        label={words.speed}
        value={speed}
        {...SPEED_RANGE}
        step={10}
        nameOf={text.value.screens.percent}
        onChange={(value) => changeLobby({ speed: value })}
      />
      {mode && lineUp && hasRivals(lineUp) && (
        <Stepper
          label={words.wins}
          value={wins || mode.rules.round.wins}
          low={1}
          high={25}
          step={1}
          onChange={(value) => changeLobby({ wins: value })}
        />
      )}
    </div>
  )
}

export function LobbyScreen(): JSX.Element {
  const words = text.value.lobby
  const [picking, setPicking] = useState(false)
  // Start may be chosen before the rule files have been read.
  const [eager, setEager] = useState(false)
  const loaded = library.value !== undefined
  useEffect(() => void readKeyLabels(), [])
  useEffect(() => (eager && loaded ? start() : undefined), [eager, loaded])

  const lineUp = chosenLineUp.value
  const obstacle = lineUp?.obstacle
  const isOneTeam = lineUp && lineUp.entrants.length > 1 && !hasRivals(lineUp)
  const broken = library.value?.modes.filter(({ mode }) => !mode).length ?? 0
  const tools = (
    <>
      {broken > 0 && (
        <Button class="trouble" onClick={() => setPicking(true)}>
          {words.brokenFiles(broken)}
        </Button>
      )}
      <Button onClick={() => void window.viboras.showRulesFolder()}>{words.rulesFolder}</Button>
    </>
  )
  return (
    <Screen name="lobby" heading={words.heading} tools={tools} input={{ back: goToTitle, join: joinLobby }}>
      <ul class="seats">
        {SEATS.map((seat) => (
          <SeatCard key={seat} seat={seat} />
        ))}
      </ul>
      <div class="lobby-lower">
        <ModeCard onPick={() => setPicking(true)} />
        <div class="panel lobby-go">
          <MatchOptions />
          <p class={obstacle ? 'trouble' : 'dim'} role="status">
            {obstacle ? words.obstacles[obstacle] : isOneTeam && words.oneTeam}
          </p>
          <Button
            class="primary start"
            data-autofocus
            aria-disabled={loaded && (!lineUp || obstacle !== undefined)}
            onClick={loaded ? start : () => setEager(true)}
          >
            {words.start}
          </Button>
        </div>
      </div>
      {picking && <ModePicker onClose={() => setPicking(false)} />}
    </Screen>
  )
}
