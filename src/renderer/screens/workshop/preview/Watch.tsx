import type { JSX } from 'preact'
import { secondsIn } from '../../../../core/engine/time'
import { excerpt } from '../../../../core/rules/problem'
import { ownerOf } from '../../../../core/rules/schema'
import { FoodIcon } from '../../../art/FoodIcon'
import { gaugesOf, type FoodStatus, type Gauge } from '../../../editing/food-watch'
import { text } from '../../../services/settings'
import { formatClock } from '../../../services/words'
import { Button } from '../../../widgets/Button'
import { goTo } from '../editor/view'
import { words } from '../sheet'
import type { Rehearsal } from './rehearsal'

/** A file may have thousands, which nobody could read as they change. */
const MOST_VARIABLES = 60

function Gauges({ gauges }: { gauges: Gauge[] }): JSX.Element {
  return (
    <>
      {gauges.map(([name, value]) => (
        <span key={name} class="gauge">
          {excerpt(name)} <b>{value}</b>
        </span>
      ))}
    </>
  )
}

function FoodRow({ show, status, index }: { show: Rehearsal; status: FoodStatus; index: number }): JSX.Element {
  const { never, earlier } = words.value.preview
  const { rule, trigger, gauges, made, last } = status
  const { number, tick } = show.round
  const isThisRound = last?.round === number
  const place = show.verdict.foods.at(index)
  const value = typeof rule.value === 'number' ? rule.value : undefined
  return (
    <tr data-fresh={isThisRound && secondsIn(tick) === last.seconds}>
      <th scope="row">
        <Button disabled={place === undefined} onClick={() => goTo(place ?? 0)}>
          <FoodIcon kind={rule.kind} value={value} color={rule.color} seat={Number(ownerOf(rule) !== 'anyone')} />
          {index + 1}. {text.value.foods.names[rule.kind]}
        </Button>
      </th>
      <td>
        <code>{excerpt(trigger)}</code>{' '}
        <span class="gauges">
          <Gauges gauges={gauges} />
        </span>
      </td>
      <td class={last ? '' : 'waiting'}>
        {!last ? never : isThisRound ? formatClock(last.seconds) : earlier(last.round)}
      </td>
      <td>{made}</td>
    </tr>
  )
}

/** Why each food comes or does not: its trigger, what the trigger's variables hold now, and when it last fired. */
export function Watch({ show }: { show: Rehearsal }): JSX.Element {
  const { columns, variables: heading, dividesByZero } = words.value.preview
  const { round, verdict } = show
  const statuses = show.watch.statusIn(round)
  return (
    <div class="panel watch" data-report={show.reports.value} tabIndex={verdict.foods.length > 0 ? undefined : 0}>
      {round.faults.map((key) => (
        <p key={key} class="waiting">
          {dividesByZero(verdict.mode.lines[key])}
        </p>
      ))}
      {verdict.variables.length > 0 && (
        <p class="variables">
          <span class="dim">{heading}</span>{' '}
          <Gauges gauges={gaugesOf(round, verdict.variables.slice(0, MOST_VARIABLES))} />
        </p>
      )}
      {statuses.length === 0 ? (
        <p class="dim">{text.value.foods.none}</p>
      ) : (
        <table>
          <thead class="dim">
            <tr>
              {Object.values(columns).map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {statuses.map((status, index) => (
              <FoodRow key={index} show={show} status={status} index={index} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  )
}
