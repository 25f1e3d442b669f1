import './twist-icon.css'
import type { JSX } from 'preact'
import type { Mode } from '../../../core/rules/read'
import { ArtIcon } from '../../art/ArtIcon'
import { blockArt } from '../../art/blocks'
import { monsterArt } from '../../art/creatures'
import { foodArt } from '../../art/foods'
import type { Art } from '../../art/art'
import { lookArt } from '../../art/looks'
import { lookOfPower } from '../../art/power-looks'

const STONE = '#8f8bb8'

/** The first thing that it brings which has a picture. */
function emblemOf({ rules: { food, power = [], on = [], monster }, twistLines = {} }: Mode): Art {
  const [given] = on.flatMap(({ give = [] }) => give)
  const look = food.find(({ look }) => look)?.look
  if (look) return lookArt(look)
  if (given) {
    const emblem = lookOfPower({ name: given, rule: power.find(({ name }) => name === given) })
    return lookArt(emblem.look, emblem.color)
  }
  if (monster.length > 0) return monsterArt(1, 0)
  if (on.some(({ place }) => place === 'wall')) return blockArt(STONE, false)
  const kind = on.some(({ flip }) => flip) ? 'reverse' : twistLines['snakes.turbo'] ? 'turbo' : food.at(0)?.kind
  return kind ? foodArt({ kind, value: 1, seat: 0 }) : lookArt('star')
}

export function TwistIcon({ twist }: { twist: Mode }): JSX.Element {
  return (
    <span class="twist-icon">
      <ArtIcon art={emblemOf(twist)} />
    </span>
  )
}
