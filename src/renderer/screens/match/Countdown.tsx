import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { pointOf } from '../../../core/arena/grid'
import { cellsOf } from '../../../core/engine/body'
import { seatState, steeredBy } from '../../../core/engine/standing'
import type { Round } from '../../../core/engine/state'
import type { Player } from '../../../core/replay/players'
import { lessonsOf } from '../../../core/text/mode-guide'
import { FRAME_CELLS } from '../../art/room'
import { atMatchPoint } from '../../play/calls'
import type { LiveMatch } from '../../play/live-match'
import { language, text } from '../../services/settings'
import { goalsOf, nameOf, toldGoalOf } from '../../services/words'
import { Guide } from '../../widgets/Guide'
import { SeatMark, seatStyle } from '../../widgets/icons'
import { SeatKeys } from '../../widgets/SeatKeys'
import { shiftHints } from './controls'
import { edgeOf, placeTags, type Box } from './tag-places'
import { TwistLines } from './TwistLines'
import { couchSeatOf } from './use-live-match'

/** Between a head and its tag, as a share of the stage's height. */
const GAP = 0.022
/** Of each snake, so that it shows which way it points. */
const CELLS_KEPT_CLEAR = 4

interface TagPlace {
  head: Box
  tag: Box
}

/** From the head. None if the seat has no snake. */
function neckOf(round: Round, { seat }: Player): number[] {
  const state = seatState(round, seat)
  const snake = state && steeredBy(round, state)
  return snake?.alive ? cellsOf(snake.body).slice(0, CELLS_KEPT_CLEAR) : []
}

/** In pixels from the board's corner. A tag may hang over the board's edge, but not over the stage's. */
function measureTags(board: HTMLElement, round: Round, necks: number[][]): TagPlace[] {
  const corner = board.getBoundingClientRect()
  const boxOf = (element: Element): Box => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y, width, height }
  }
  const side = corner.width / round.board.width
  const boxOfCell = (cell: number): Box => {
    const [x, y] = pointOf(round.board, cell)
    return { x: (x + 0.5) * side, y: (y + 0.5) * side, width: side, height: side }
  }
  const tags = [...board.querySelectorAll('.snake-tag')].map((tag, index) => ({
    head: boxOfCell(necks[index][0]),
    size: boxOf(tag),
  }))
  const room = boxOf(board.parentElement ?? board)
  const taken = [...[...board.querySelectorAll('.count > *, .told')].map(boxOf), ...necks.flat().map(boxOfCell)]
  return placeTags(tags, room, taken, room.height * GAP).map((tag, index) => ({ head: tags[index].head, tag }))
}

/** A wedge from under the tag to the rim of the head. */
function Pointer({ place: { head, tag }, player }: { place: TagPlace; player: Player }): JSX.Element {
  const from = edgeOf(tag, head, Math.min(tag.width, tag.height) / 3)
  const [across, along] = [head.x - from.x, head.y - from.y]
  const style = {
    ...seatStyle(player.seat),
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${Math.hypot(across, along) - head.width / 2}px`,
    rotate: `${Math.atan2(along, across)}rad`,
  }
  return <i class="tag-pointer" data-bot={!!player.bot} style={style} />
}

function SnakeTag({ live, player, place }: { live: LiveMatch; player: Player; place?: Box }): JSX.Element {
  const tappedAt = live.helm.wishes.value[player.seat]?.at
  const style = { ...seatStyle(player.seat), left: `${place?.x ?? 0}px`, top: `${place?.y ?? 0}px` }
  return (
    <div class="snake-tag" data-bot={!!player.bot} style={style}>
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

/** Before the first round: the twists, the rule that matters most, and how to shift. */
function Told({ live, goal }: { live: LiveMatch; goal: string | false }): JSX.Element {
  const { rules, number } = live.match.round
  const lessons = useMemo(
    () =>
      lessonsOf(live.plan.untwisted ?? rules, language.value)
        .filter(({ isVital }) => isVital)
        .slice(0, 1),
    [live, language.value],
  )
  const [hint, ...others] = rules.snakes.gears ? shiftHints(live) : []
  return (
    <div class="told">
      {goal && <p>{goal}</p>}
      {number === 1 && (
        <>
          <TwistLines twists={live.plan.details.twists} />
          {!goal && lessons.length > 0 && <Guide rules={rules} lines={lessons} />}
          {hint && others.length === 0 && <p class="dim">{hint}</p>}
        </>
      )}
    </div>
  )
}

/** Shows each player their snake and their keys. */
export function Countdown({ live }: { live: LiveMatch }): JSX.Element {
  const { round } = live.match
  const { board, rules } = round
  const size = { '--columns': board.width, '--rows': board.height, '--frame': FRAME_CELLS }
  const told = toldGoalOf(rules)
  const count = live.count.value
  const closers = atMatchPoint(live.match).map((seat) => nameOf(live.plan.details.players, seat))
  const players = live.plan.details.players.filter((player) => neckOf(round, player).length > 0)

  const element = useRef<HTMLDivElement>(null)
  const [places, setPlaces] = useState<TagPlace[]>([])
  useLayoutEffect(() => {
    const box = element.current
    if (!box) return
    const necks = players.map((player) => neckOf(round, player))
    const observer = new ResizeObserver(() => setPlaces(measureTags(box, round, necks)))
    for (const each of [box, ...box.querySelectorAll('.snake-tag')]) observer.observe(each)
    return () => observer.disconnect()
  }, [round])

  return (
    <div class="countdown" style={size} ref={element}>
      <div class="count" role="timer">
        <div>
          <b key={count}>{count || ''}</b>
        </div>
        {!told && <p>{goalsOf(rules).slice(0, 1)}</p>}
        {closers.length > 0 && <p class="match-point">{text.value.match.calls.matchPoint(closers)}</p>}
      </div>
      <Told live={live} goal={told} />
      {places.map((place, index) => (
        <Pointer key={players[index].seat} place={place} player={players[index]} />
      ))}
      {players.map((player, index) => (
        <SnakeTag key={`tag ${player.seat}`} live={live} player={player} place={places.at(index)?.tag} />
      ))}
    </div>
  )
}
