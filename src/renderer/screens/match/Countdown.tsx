import type { JSX } from 'preact'
import { pointOf } from '../../../core/arena/grid'
import { headOf } from '../../../core/engine/body'
import { seatState, steeredBy } from '../../../core/engine/standing'
import type { Player } from '../../../core/replay/players'
import { FRAME_CELLS } from '../../art/room'
import type { LiveMatch } from '../../play/live-match'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { goalsOf, nameOf } from '../../services/words'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { SeatKeys } from '../../widgets/SeatKeys'
import { couchSeatOf } from './use-live-match'

/** Tags keep this share of the board's width from its sides. */
const EDGE_MARGIN = 0.08

function SnakeTag({ live, player }: { live: LiveMatch; player: Player }): JSX.Element | null {
  const { round } = live.match
  const seat = seatState(round, player.seat)
  const snake = seat && steeredBy(round, seat)
  if (!snake?.alive) return null
  const { width, height } = round.board
  const [x, y] = pointOf(round.board, headOf(snake.body))
  // Above the snake where there is room, unless that is toward the middle of a small board.
  const side = y < height * 0.4 ? 'below' : 'above'
  const across = Math.min(1 - EDGE_MARGIN, Math.max(EDGE_MARGIN, (x + 0.5) / width))
  const place = { left: `${across * 100}%`, top: `${((y + 0.5) / height) * 100}%` }
  const tappedAt = live.helm.wishes.value[player.seat]?.at
  return (
    <div class="snake-tag" data-side={side} data-bot={!!player.bot} style={{ ...seatStyle(player.seat), ...place }}>
      <div key={tappedAt} data-tapped={tappedAt !== undefined}>
        <b class="shortened">
          <SeatMark seat={player.seat} />{' '}
          {player.bot ? text.value.game.bots[player.bot] : nameOf([player], player.seat)}
        </b>
        {!player.bot && <SeatKeys seat={couchSeatOf(live, player.seat)} />}
      </div>
    </div>
  )
}

/** Shows each player their snake and their keys. */
export function Countdown({ live }: { live: LiveMatch }): JSX.Element {
  const { board, rules } = live.match.round
  const size = { '--columns': board.width, '--rows': board.height, '--frame': FRAME_CELLS }
  // No sentence can be made from a formula, so the author's own words say what wins.
  const told = rules.round.win_when !== undefined && titleOf(rules).description
  const count = live.count.value
  return (
    <div class="countdown" style={size}>
      <div class="count" role="timer">
        <b key={count}>{count || ''}</b>
        {!told && <p>{goalsOf(rules).slice(0, 1)}</p>}
      </div>
      {told && <p class="told">{told}</p>}
      {live.plan.details.players.map((player) => (
        <SnakeTag key={player.seat} live={live} player={player} />
      ))}
    </div>
  )
}
