import './record.css'
import type { JSX } from 'preact'
import type { Keeper } from '../../play/keeper'
import type { Session } from '../../play/session'
import { text } from '../../services/settings'
import { nameOf } from '../../services/words'
import { Icon } from '../../widgets/icons'
import { NameField } from '../../widgets/NameField'

/** The score to beat, beside a lone player's card. */
export function RecordCard({ keeper, score }: { keeper: Keeper; score: number }): JSX.Element | null {
  const words = text.value.records.tables
  if (!keeper.record.value) return null
  const best = keeper.record.value.holder?.seats[0]
  const isBeaten = best !== undefined && score > best.score
  return (
    <section class="hud-card record-card" data-beaten={isBeaten}>
      <div class="hud-row">
        <Icon name="crown" />
        <h2 class="shortened">{isBeaten ? words.newRecord : words.record}</h2>
        {best && <b class="record-figure">{best.score}</b>}
      </div>
      <div class="hud-row hud-details dim">
        <span class="shortened">{best ? nameOf([best], best.seat) : words.noRecord}</span>
      </div>
    </section>
  )
}

interface PlacingProps {
  session: Session
  keeper: Keeper
  onName(name: string): void
}

/** Where the game came in its table. It is stored by now, so the name is only an amendment. */
export function Placing({ session, keeper, onName }: PlacingProps): JSX.Element | null {
  const words = text.value.records.tables
  const games = keeper.table.value ?? []
  if (games.length === 0) return null
  const index = games.findIndex(({ id }) => id === session.plan.details.id)
  const [best] = games[0].seats
  const isRecord = index === 0 && best.score > 0
  return (
    <div class="placing" data-record={isRecord}>
      {index >= 0 && (
        <b>
          <Icon name="crown" /> {isRecord ? words.newRecord : words.placed(index + 1)}
        </b>
      )}
      {index >= 0 && (
        <NameField
          label={words.yourName}
          name={games[index].seats[0].name}
          placeholder={words.typeName}
          onChange={onName}
        />
      )}
      {index !== 0 && <span class="dim">{words.toBeat(best.score, nameOf([best], best.seat))}</span>}
    </div>
  )
}
