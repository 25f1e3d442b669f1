import './guide.css'
import type { JSX } from 'preact'
import { pictureSeat } from '../../core/lobby/food-guide'
import type { Rules } from '../../core/rules/schema'
import { foodLabel } from '../../core/text/labels'
import type { GuideLine } from '../../core/text/mode-guide'
import { FoodIcon } from '../art/FoodIcon'
import { LookIcon } from '../art/LookIcon'
import { lookOfPower, lookOfZone } from '../art/power-looks'
import { language } from '../services/settings'

function Picture({ rules, line: { food, zone, power } }: { rules: Rules; line: GuideLine }): JSX.Element {
  if (food) {
    const { kind, value, color, rule } = food
    return (
      <span role="img" aria-label={foodLabel(rule, language.value)}>
        <FoodIcon kind={kind} value={value} seat={pictureSeat(food)} color={color} look={rule.look} />
      </span>
    )
  }
  const zones = rules.zone ?? []
  const index = zones.findIndex(({ name }) => name === zone)
  const rule = rules.power?.find(({ name }) => name === power)
  const emblem = index >= 0 ? lookOfZone(zones[index], index) : power && lookOfPower({ name: power, rule })
  return <span aria-hidden>{emblem ? <LookIcon {...emblem} /> : '•'}</span>
}

/** A mode's rules and foods in words, each beside its picture. */
export function Guide({ rules, lines }: { rules: Rules; lines: GuideLine[] }): JSX.Element {
  return (
    <ul class="guide">
      {lines.map((line, index) => (
        <li key={index}>
          <Picture rules={rules} line={line} />
          <span>{line.sentence}</span>
        </li>
      ))}
    </ul>
  )
}
