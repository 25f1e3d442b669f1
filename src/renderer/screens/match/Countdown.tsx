import type { JSX } from 'preact'
import { pointOf } from '../../../core/arena/grid'
import { headOf } from '../../../core/engine/body'
import { seatState, steeredBy } from '../../../core/engine/standing'
import type { Player } from '../../../core/replay/players'
import { FRAME_CELLS } from '../../art/room'
import type { Session } from '../../play/session'
import { titleOf } from '../../services/library'
import { text } from '../../services/settings'
import { goalsOf, nameOf } from '../../services/words'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { SeatKeys } from '../../widgets/SeatKeys'

/** Tags keep this share of the board's width from its sides. */
const EDGE_MARGIN = 0.08

function SnakeTag({ session, player }: { session: Session; player: Player }): JSX.Element | null {
  const { round } = session.match
  const seat = seatState(round, player.seat)
  const snake = seat && steeredBy(round, seat)
  if (!snake?.alive) return null
  const { width, height } = round.board
  const [x, y] = pointOf(round.board, headOf(snake.body))
  // Above the snake where there is room, unless that is toward the middle of a small board.
  const side = y < height * 0.4 ? 'below' : 'above'
  const across = Math.min(1 - EDGE_MARGIN, Math.max(EDGE_MARGIN, (x + 0.5) / width))
  const place = { left: `${across * 100}%`, top: `${((y + 0.5) / height) * 100}%` }
  const tappedAt = session.hands.wishes.value[player.seat]?.at
  return (
    <div class="snake-tag" data-side={side} data-bot={!!player.bot} style={{ ...seatStyle(player.seat), ...place }}>
      <div key={tappedAt} data-tapped={tappedAt !== undefined}>
        <b class="shortened">
          <SeatMark seat={player.seat} />{' '}
          {player.bot ? text.value.game.bots[player.bot] : nameOf([player], player.seat)}
        </b>
        {!player.bot && <SeatKeys seat={player.seat} />}
      </div>
    </div>
  )
}

/** Shows each player their snake and their keys. */
export function Countdown({ session }: { session: Session }): JSX.Element {
  const { board, rules } = session.match.round
  const size = { '--columns': board.width, '--rows': board.height, '--frame': FRAME_CELLS }
  // No sentence can be made from a formula, so the author's own words say what wins.
  const told = rules.round.win_when !== undefined && titleOf(rules).description
  const count = session.count.value
  return (
    <div class="countdown" style={size}>
      <div class="count" role="timer">
        <b key={count}>{count || ''}</b>
        {!told && <p>{goalsOf(rules).slice(0, 1)}</p>}
      </div>
      {told && <p class="told">{told}</p>}
      {session.plan.details.players.map((player) => (
        <SnakeTag key={player.seat} session={session} player={player} />
      ))}
    </div>
  )
}
