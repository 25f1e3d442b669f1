import './hud.css'
import type { ComponentChildren, JSX } from 'preact'
import { roundsWon, type Match } from '../../../core/engine/match'
import { hasOneSide } from '../../../core/engine/outcome'
import type { Player } from '../../../core/replay/players'
import type { MatchDetails } from '../../../core/replay/replay'
import type { HudFigures, SeatFigures } from '../../play/hud-figures'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { formatClock, nameOf } from '../../services/words'
import { GearBars, Icon, SeatMark, seatStyle, WinPips } from '../../widgets/icons'

interface HudProps {
  figures: HudFigures
  match: Match
  details: MatchDetails
  /** After the last card. */
  children?: ComponentChildren
}

interface CardProps {
  figures: SeatFigures
  match: Match
  players: readonly Player[]
}

function Tally({
  icon,
  label,
  count,
}: {
  icon: 'turbo' | 'reverse' | 'heart' | 'ghost'
  label: string
  count: number
}): JSX.Element {
  return (
    <span class={count > 0 ? 'tally' : 'tally dim'} data-tally={icon}>
      <Icon name={icon} />
      <span class="unseen">{label} </span>
      {count === Infinity ? '∞' : count}
    </span>
  )
}

function Meter({ kind, label, share }: { kind: string; label: string; share: number }): JSX.Element {
  const percent = Math.round(Math.min(1, share) * 100)
  return (
    <span class={`meter ${kind}`} role="meter" aria-label={label} aria-valuenow={percent}>
      <i style={{ width: `${percent}%` }} />
    </span>
  )
}

function SeatHud({ figures, match, players }: CardProps): JSX.Element {
  const { match: words, game, lobby } = text.value
  const { seat, status, size, score, gear, turbo, reverse, stopBudget, lives, contacts } = figures
  const { snakes, round, monster } = match.setup.rules
  const alone = hasOneSide(match.round)
  const byScore = match.setup.seats.length === 1 || round.rank_by === 'score'
  const team = match.setup.seats.find((each) => each.seat === seat)?.team
  const hasRoom = !snakes.gears && match.setup.seats.length === 1
  const won = roundsWon(match, seat)
  return (
    <section class="hud-card" style={seatStyle(seat)} data-seat={seat} data-status={status}>
      <div class="hud-row">
        <SeatMark seat={seat} />
        <h2 class="shortened">{nameOf(players, seat)}</h2>
        {!!team && (
          <span class="badge" role="img" aria-label={game.team(team)}>
            {game.team(team).at(-1)}
          </span>
        )}
        {!alone && <WinPips won={won} needed={round.wins} label={words.roundsWon(won, round.wins)} />}
        <b class="hud-figure">
          <span class="unseen">{byScore ? words.score : words.size} </span>
          {byScore ? score : size}
        </b>
      </div>
      <div class="hud-row hud-details">
        {snakes.gears && status === 'playing' && <GearBars gear={gear} />}
        <span class="hud-gear">
          {status !== 'playing' ? words[status] : snakes.gears ? game.gears[gear] : byScore && `${words.size} ${size}`}
          {snakes.gears && snakes.stop_limit_s > 0 && status === 'playing' && (gear === 'slow' || stopBudget < 1) && (
            <Meter kind="stop-meter" label={words.stopBudget} share={stopBudget} />
          )}
        </span>
        {monster.length > 0 &&
          (hasRoom ? (
            <span>{`${words.contacts} ${contacts}`}</span>
          ) : (
            <Tally icon="ghost" label={words.contacts} count={contacts} />
          ))}
        {snakes.lives !== 1 && <Tally icon="heart" label={words.lives} count={lives} />}
        {snakes.gears && <Tally icon="turbo" label={words.turboCharges} count={turbo} />}
        {snakes.gears && <Tally icon="reverse" label={words.reverseCharges} count={reverse} />}
      </div>
      {round.win_size > 0 && (
        <Meter kind="goal-meter" label={lobby.goals.size(round.win_size)} share={size / round.win_size} />
      )}
    </section>
  )
}

export function Hud({ figures, match, details: { players, day }, children }: HudProps): JSX.Element {
  const words = text.value.match
  const { rules } = match.setup
  const name = day ? text.value.records.gameOfTheDay : titleOf(rules).name
  const limit = rules.round.time_limit_s
  const seconds = limit > 0 ? limit - figures.seconds : figures.seconds
  const cards = figures.seats.map((each) => <SeatHud key={each.seat} figures={each} match={match} players={players} />)
  const half = Math.ceil(cards.length / 2)
  return (
    <header class="hud">
      <div class="hud-side">{cards.slice(0, half)}</div>
      <div class="hud-clock" data-urgent={figures.wallsClosing || (limit > 0 && seconds <= 10)}>
        <b role="timer">{formatClock(seconds)}</b>
        <h1>
          <span class="shortened">{figures.wallsClosing ? words.wallsClosing : name}</span>
          {!figures.wallsClosing && !hasOneSide(match.round) && <span>&nbsp;· {words.round(figures.round)}</span>}
        </h1>
      </div>
      <div class="hud-side">
        {cards.slice(half)}
        {children}
      </div>
    </header>
  )
}
